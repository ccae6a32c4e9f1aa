// The workspace needs no browser.
import { expect, test } from '@playwright/test';
import type { Place } from '../../generator/web/workspace/places';
import { Workspace } from '../../generator/web/workspace/workspace';

function holding(files: Record<string, string>): Workspace {
  const workspace = new Workspace();
  workspace.open({ main: 'a.xml', files: new Map(Object.entries(files)) });
  return workspace;
}

function texts(workspace: Workspace): unknown[] {
  return [...workspace.game.files.values()];
}

function place(line: number, column: number, length: number): Place {
  return { file: 'a.xml', line, column, end_line: line, end_column: column + length };
}

function type(workspace: Workspace, path: string, insert: string): void {
  const state = workspace.state(path);
  if (state) {
    const changes = { from: state.doc.length, insert };
    workspace.apply(path, state.update({ changes, userEvent: 'input.type' }));
  }
}

test('undo goes back through the files in the order that they were edited', () => {
  const workspace = holding({ 'a.xml': 'a', 'b.csv': 'b' });
  type(workspace, 'a.xml', '1');
  workspace.edit('b.csv', { from: 1, insert: '2' });
  type(workspace, 'a.xml', '3');
  const states = [
    ['a13', 'b2'],
    ['a1', 'b2'],
    ['a1', 'b'],
    ['a', 'b'],
  ];
  for (const state of states) {
    expect(texts(workspace)).toEqual(state);
    expect(workspace.undo()).toBe(state !== states.at(-1));
  }
  for (const state of states.toReversed()) {
    expect(texts(workspace)).toEqual(state);
    expect(workspace.redo()).toBe(state !== states[0]);
  }
});

test('a new edit ends the redo of every file', () => {
  const workspace = holding({ 'a.xml': 'a', 'b.csv': 'b' });
  workspace.edit('b.csv', { from: 1, insert: '2' });
  workspace.undo();
  workspace.edit('a.xml', { from: 1, insert: '1' });
  expect(workspace.canRedo).toBe(false);
});

test('a column counts characters, not UTF-16 units', () => {
  const workspace = holding({ 'a.xml': 'one\n🎲🎲 die' });
  expect(workspace.locate(place(2, 4, 3))).toEqual({ path: 'a.xml', from: 9, to: 12 });
});

test('a place follows later edits, but not into another file or game', () => {
  const workspace = holding({ 'a.xml': 'one two', 'b.csv': '' });
  const asked = workspace.game;
  workspace.edit('a.xml', { from: 0, insert: 'zero ' });
  workspace.put('b.csv', undefined);
  expect(workspace.locate(place(1, 5, 3), asked)).toEqual({ path: 'a.xml', from: 9, to: 12 });
  workspace.put('a.xml', undefined);
  workspace.put('a.xml', 'one two');
  expect(workspace.locate(place(1, 5, 3), asked)).toBeUndefined();

  const earlier = workspace.game;
  workspace.open(earlier);
  expect(workspace.locate(place(1, 5, 3), earlier)).toBeUndefined();
});

test('text that is put in place of text can be undone', () => {
  const workspace = holding({ 'a.xml': 'mine' });
  workspace.put('a.xml', 'theirs');
  workspace.undo();
  expect(texts(workspace)).toEqual(['mine']);
});

test('edits of two files can be one step of the undo', () => {
  const workspace = holding({ 'a.xml': 'a', 'b.csv': 'b' });
  workspace.edit('a.xml', { from: 1, insert: '1' });
  workspace.edit('a.xml', { from: 2, insert: '2' });
  workspace.edit('b.csv', { from: 1, insert: '2' }, true);
  workspace.undo();
  expect(texts(workspace)).toEqual(['a1', 'b']);
  workspace.undo();
  workspace.redo();
  expect(texts(workspace)).toEqual(['a1', 'b']);
  workspace.redo();
  expect(texts(workspace)).toEqual(['a12', 'b2']);
});

test('a renaming is a step of the undo, and the steps before it stay', () => {
  const workspace = holding({ 'a.xml': 'a', 'b.csv': 'b' });
  const said = (): string => `${workspace.game.main}: ${[...workspace.game.files].join(' ')}`;
  type(workspace, 'a.xml', '1');
  type(workspace, 'b.csv', '2');
  workspace.rename('b.csv', 'c.csv');
  workspace.edit('a.xml', { from: 2, insert: 'c' }, true);
  workspace.rename('a.xml', 'b.csv');
  type(workspace, 'b.csv', '3');
  const states = [
    'b.csv: b.csv,a1c3 c.csv,b2',
    'b.csv: b.csv,a1c c.csv,b2',
    'a.xml: a.xml,a1c c.csv,b2',
    'a.xml: a.xml,a1 b.csv,b2',
    'a.xml: a.xml,a1 b.csv,b',
    'a.xml: a.xml,a b.csv,b',
  ];
  for (const state of states) {
    expect(said()).toBe(state);
    workspace.undo();
  }
  for (const state of states.toReversed()) {
    expect(said()).toBe(state);
    workspace.redo();
  }
});

test('an undo never gives a file a name that another has taken', () => {
  const workspace = holding({ 'a.xml': 'a', 'b.csv': 'old' });
  workspace.rename('b.csv', 'c.csv');
  workspace.put('b.csv', 'new');
  expect(workspace.undo()).toBe(false);
  expect(texts(workspace)).toEqual(['a', 'old', 'new']);
});
