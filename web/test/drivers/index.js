// Chooses the browser, by the name in TICKTOYS_BROWSER.
//
// A driver exports:
// - `launch()`, which gives Playwright's `Browser`, or as much of it as the browser allows;
// - `drop(page, paths)`;
// - `touch(page, phase, point)`, where the phase is `down`, `move` or `up`, unless it lacks that;
// - `lacks`, the reason for each thing that it cannot do. A test that needs one skips with it.

export const browserName = process.env.TICKTOYS_BROWSER ?? 'chromium';
export const driver = await import(`./${browserName}.js`);
