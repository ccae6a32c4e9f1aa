// Working the Map panel as a user does. Places are in the units of the table.
import type { Locator, Page } from '@playwright/test';
import { expect, native, type Editor } from './editor';

export type Point = [number, number];

export class Drawing {
  readonly page: Page;
  readonly panel: Locator;
  width = 72;

  constructor(private readonly editor: Editor) {
    this.page = editor.page;
    this.panel = this.page.getByRole('tabpanel', { name: 'Map', exact: true });
  }

  static async of(
    editor: Editor,
    text: string,
    others: Record<string, string> = {},
  ): Promise<Drawing> {
    const drawing = new Drawing(editor);
    drawing.width = text.includes('<map columns=') ? 28 / Math.sqrt(12) : 72;
    await editor.open({ 'game.xml': text, ...others });
    await editor.show('Map');
    await drawing.settled();
    return drawing;
  }

  async settled(): Promise<void> {
    await expect(this.panel).toHaveAttribute('aria-busy', 'false');
  }

  async box(): Promise<{ x: number; y: number; width: number }> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return (await this.panel.locator('.table').boundingBox()) ?? { x: 0, y: 0, width: 0 };
  }

  async pixels(...points: Point[]): Promise<Point[]> {
    const { x, y, width } = await this.box();
    return points.map(([across, down]) => [
      x + (across * width) / this.width,
      y + (down * width) / this.width,
    ]);
  }

  async click(...points: Point[]): Promise<void> {
    for (const pixel of await this.pixels(...points)) {
      await this.page.mouse.click(...pixel);
    }
  }

  async drag(...points: Point[]): Promise<void> {
    for (const [i, pixel] of (await this.pixels(...points)).entries()) {
      await this.page.mouse.move(...pixel, { steps: i === 0 ? 1 : 2 });
      await (i === 0 ? this.page.mouse.down() : undefined);
    }
    await this.page.mouse.up();
  }

  async dragHandle(style: string, to: Point): Promise<void> {
    await this.settled();
    await this.box();
    // The marks are made anew at each painting, so one is found and measured in the same moment.
    const handle = await this.panel.evaluate((panel, name): Point => {
      const box = panel.querySelector(`circle.${name}`)?.getBoundingClientRect() ?? new DOMRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    }, style);
    await this.page.mouse.move(...handle);
    await this.page.mouse.down();
    await this.page.mouse.move(...((await this.pixels(to))[0] ?? to), { steps: 2 });
    await this.page.mouse.up();
  }

  /** Each step has a pixel for each finger. */
  async touch(...steps: Point[][]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [i, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', {
        type: i === 0 ? 'touchStart' : 'touchMove',
        touchPoints,
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** A stroke so quick that the browser could take it for a fling. */
  async flick([x, y]: Point): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    const events = Array.from({ length: 10 }, (_, i) => {
      return session.send('Input.dispatchTouchEvent', {
        type: i === 0 ? 'touchStart' : i === 9 ? 'touchEnd' : 'touchMove',
        timestamp: start + i * 0.012,
        touchPoints: i === 9 ? [] : [{ x: x + i * 60, y }],
      });
    });
    await Promise.all(events);
  }

  async press(name: string): Promise<void> {
    await this.panel.getByRole('button', { name, exact: true }).click();
  }

  async pick(menu: string, name: string | RegExp): Promise<void> {
    await this.press(menu);
    await this.page.getByRole('menuitem', { name, exact: true }).click();
  }

  async set(name: string, value: string): Promise<void> {
    await this.panel.getByLabel(name, { exact: true }).fill(value);
    await this.page.keyboard.press('Enter');
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async has(text: string): Promise<void> {
    await expect.poll(() => this.editor.text()).toBe(text);
  }

  async builds(files: Record<string, Uint8Array> = {}): Promise<void> {
    const ran = native(['check', 'game.xml'], { 'game.xml': await this.editor.text(), ...files });
    expect([ran.status, ran.stderr]).toEqual([0, '']);
  }
}
