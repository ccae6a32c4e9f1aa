import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const chromium =
  process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../build/web/test-results',
  reporter: 'list',
  forbidOnly: true,
  workers: 1,
  // A test that passes only the second time is listed as flaky, and is a race to be mended.
  retries: 1,
  // These only end a test that hangs. Speed is the benchmark's business.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    actionTimeout: 60_000,
    locale: 'en-GB',
    viewport: { width: 1360, height: 860 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromium, args: ['--disable-gpu', '--disable-quic'] },
  },
});
