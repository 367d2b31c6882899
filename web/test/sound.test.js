// Sound files and the recorder in the browser. The microphone is Chromium's fake one, which beeps.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { build, desktop, folder, inRepository, saveByDownload, server, visit } from './setup.js';

/** Keeps every microphone track that the page is given. Runs in the page. */
function watchMicrophone() {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    const stream = await ask(constraints);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
}

test('a dropped Opus file is added, and a sound is recorded once the microphone is allowed', () =>
  visit('sound', server.address, async (person, page) => {
    const states = () => page.evaluate(() => window.tracks.map((it) => it.readyState));
    await page.addInitScript(watchMicrophone);
    await person.open();
    await person.find('New project');
    await person.drop(inRepository('src/format/tests/sounds/opus.ogg'));
    await person.click('Record a sound…');

    await page.context().grantPermissions([]);
    await person.click('Record');
    await person.find(/browser does not let/);
    await page.context().grantPermissions(['microphone']);
    assert.deepEqual(await states(), []);
    await person.click('Record');
    await person.until('two seconds', async () => (await person.all(/^([2-9]|\d\d+)(\.\d)? s$/)).length);
    assert.deepEqual(await states(), ['live']);
    await person.click('Stop');
    await person.until('the microphone to be released', async () => (await states())[0] === 'ended');
    await person.click('Keep');
    await person.find('Listen to recording');

    const { opus, recording } = (await saveByDownload(person)).project.sounds;
    assert.equal(opus.seconds, 0.5);
    const samples = new Int16Array(Uint8Array.from(Buffer.from(recording.wav, 'base64')).buffer, 44);
    assert(samples.some((it) => it > 3000), 'the beep was recorded');
  }));

/** Keeps the loudest sample that the page has queued for the loudspeaker. Runs in the page. */
function watchLoudspeaker() {
  const copy = AudioBuffer.prototype.copyToChannel;
  window.loudest = 0;
  AudioBuffer.prototype.copyToChannel = function (samples, channel) {
    window.loudest = samples.reduce((most, it) => Math.max(most, it), window.loudest);
    copy.call(this, samples, channel);
  };
}

test('a shared page plays an MP3 with no server', () => {
  const path = join(folder, 'song.html');
  desktop('export', inRepository('tests/format-1/compressed.json'), '-o', path, '--web', build);
  return visit('shared-sound', pathToFileURL(path).href, async (person, page) => {
    await page.addInitScript(watchLoudspeaker);
    await person.open();
    await person.clickAt({ x: 600, y: 300 });
    await person.until('the song', () => page.evaluate(() => window.loudest > 0.3));
  });
});
