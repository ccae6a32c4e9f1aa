// `make pictures`: the README's picture of the editor. Arguments: the page, and the PNG file.
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import config from './playwright.config';

const [file = '', picture = ''] = process.argv.slice(2);
const browser = await chromium.launch(config.use?.launchOptions);
const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1400, height: 660 } });
await page.goto(pathToFileURL(file).href);
await page.getByRole('button', { name: 'Games…' }).click();
await page.getByRole('button', { name: 'The Last Train from Goldwasser' }).click();
const sheet = page.getByRole('group', { name: 'Page 1' }).filter({ hasText: 'Goldwasser' });
// A click on the sheet brings the source of that part into view.
await sheet.click({ position: { x: 400, y: 228 } });
await page.mouse.move(0, 0);
await page.waitForTimeout(3000);
await page.screenshot({ path: picture });
await browser.close();
