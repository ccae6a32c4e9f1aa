// Puts the editor into one HTML file. Arguments: the folder of the compiled program, and the file.
import { createHash } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type BuildOptions } from 'esbuild';
import { manualMarkup } from './manual_markup';
import { licences, packedFiles } from './packing';

const LARGEST = 20_000_000;
const [compiled = '', target = ''] = process.argv.slice(2);

async function bundle(entry: string, options: BuildOptions = {}): Promise<Map<string, string>> {
  const { outputFiles = [] } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    legalComments: 'none',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    outdir: compiled,
    write: false,
    ...options,
  });
  return new Map(outputFiles.map(({ path, text }) => [path.replace(/.*\./, ''), text]));
}

function asset(name: string, contents: string | Uint8Array): string {
  const encoded = gzipSync(contents).toString('base64');
  return `<script type="application/gzip" id="asset-${name}">${encoded}</script>`;
}

/** Only our own script runs, no string can become markup, and nothing can be fetched or sent. */
function policy(script: string): string {
  const hash = createHash('sha256').update(script).digest('base64');
  const rules = [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    "style-src 'unsafe-inline'",
    'img-src blob: data:',
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    'trusted-types worker',
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join('; ')}" />`;
}

const [page, worker] = await Promise.all([
  bundle('generator/web/main.ts', { loader: { '.xml': 'text' } }),
  bundle('generator/web/engine/worker.ts', { alias: { program: resolve(compiled, 'program.js') } }),
]);
// In a script, "<!--" could make the parser overlook the closing tag.
const script = (page.get('js') ?? '').replaceAll('<!--', '\\x3C!--');
const parts: Record<string, string> = {
  policy: policy(script),
  styles: `<style>${page.get('css') ?? ''}</style>`,
  contents: [
    asset('worker', worker.get('js') ?? ''),
    asset('program', readFileSync(resolve(compiled, 'program.wasm'))),
    asset('files', packedFiles()),
    asset('licences', JSON.stringify(licences(compiled))),
    manualMarkup(),
    `<script>${script}</script>`,
  ].join('\n'),
};
const html = readFileSync('generator/web/index.html', 'utf8').replace(
  /<!-- (\w+) -->/g,
  (_, name: string) => parts[name] ?? '',
);
const size = Buffer.byteLength(html);
if (size > LARGEST) {
  throw new Error(`the page has ${size} bytes, and may have ${LARGEST}`);
}
writeFileSync(`${target}.part`, html);
renameSync(`${target}.part`, target);
console.log(`${target}: ${(size / 1e6).toFixed(1)} MB`);
