#!/usr/bin/env node
// Times tile-script workloads on an installed Scratch VM, inside headless Chromium.
//
//   node peers.mjs VM_DIR [--runs 5] [--only W2,W3] [--playwright DIR] [--dump DIR]
//
// VM_DIR is node_modules/@scratch/scratch-vm, or an unpacked @turbowarp/scaffolding.
// Needs playwright-core (resolved from --playwright or the cwd) and chromium on PATH or $CHROMIUM.
// Prints one JSON line per workload; exits 1 on a wrong checksum. --dump writes the project JSON.
// The page is answered from memory and every other request is aborted. Linux only (/proc).
import fs from 'node:fs';
import path from 'node:path';
import {createRequire} from 'node:module';
import {parseArgs} from 'node:util';

// ---- Blocks as nested objects, flattened to Scratch 3 project JSON ----

const block = (opcode, inputs = {}, fields = {}, extra = {}) => ({opcode, inputs, fields, extra});
const raw = value => ({raw: value});
const get = name => raw([3, [12, name, name], [4, '0']]);
const set = (name, VALUE) => block('data_setvariableto', {VALUE}, {VARIABLE: [name, name]});
const change = (name, VALUE) => block('data_changevariableby', {VALUE}, {VARIABLE: [name, name]});
const op = (name, NUM1, NUM2) => block(`operator_${name}`, {NUM1, NUM2});
const cmp = (name, OPERAND1, OPERAND2) => block(`operator_${name}`, {OPERAND1, OPERAND2});
const test = (CONDITION, SUBSTACK, SUBSTACK2) => (SUBSTACK2 ?
    block('control_if_else', {CONDITION, SUBSTACK, SUBSTACK2}) : block('control_if', {CONDITION, SUBSTACK}));
const forever = (...SUBSTACK) => block('control_forever', {SUBSTACK});
const flag = block('event_whenflagclicked');
const n = block('argument_reporter_string_number', {}, {VALUE: ['n', null]});
const mutation = {tagName: 'mutation', children: [], proccode: 'f %s', argumentids: '["n"]', warp: 'true'};
const call = arg => block('procedures_call', {n: arg}, {}, {mutation});
const define = block('procedures_definition', {custom_block: block('procedures_prototype', {}, {},
    {shadow: true, mutation: {...mutation, argumentnames: '["n"]', argumentdefaults: '[""]'}})});

function flatten(scripts) {
    const blocks = {};
    let count = 0;
    const input = (value, parent) => {
        if (typeof value === 'number') return [1, [4, String(value)]];
        return value.raw ?? [value.extra?.shadow ? 1 : 2, stack([value].flat(), parent)];
    };
    const stack = ([first, ...rest], parent) => {
        if (!first) return null;
        const id = `b${count++}`;
        const inputs = Object.fromEntries(Object.entries(first.inputs).map(([k, v]) => [k, input(v, id)]));
        blocks[id] = {opcode: first.opcode, parent, next: stack(rest, id), inputs, fields: first.fields,
            shadow: false, topLevel: !parent, ...(parent ? {} : {x: 0, y: 0}), ...first.extra};
        return id;
    };
    for (const script of scripts) stack(script, null);
    return blocks;
}

function project({scripts, players}) {
    const id = '0'.repeat(32);
    const common = {lists: {}, broadcasts: {}, comments: {}, sounds: [], currentCostume: 0, volume: 100,
        costumes: [{name: 'c', assetId: id, md5ext: `${id}.png`, dataFormat: 'png', bitmapResolution: 2}]};
    return {meta: {semver: '3.0.0', vm: '0.2.0', agent: ''}, monitors: [], extensions: [], targets: [
        {...common, isStage: true, name: 'Stage', layerOrder: 0,
            variables: Object.fromEntries(['ticks', 'hits', 'a', 'b', 'i', 'count', 'k', 'row', 'column', 'next'].map(v => [v, [v, 0]])),
            lists: {marks: ['marks', []]},
            blocks: flatten(players ? [[flag, forever(change('ticks', 1))]] : [])},
        {...common, isStage: false, name: 'Bug', layerOrder: 1, variables: {}, blocks: flatten(scripts),
            visible: false, x: 0, y: 0, size: 100, direction: 90, draggable: false, rotationStyle: "don't rotate"}]};
}

// ---- Workloads. `expect` equals what the other benchmarks check, except `hits`: Scratch samples a 12x12 costume at 13x13 points ----

const ticking = (players, ticks, [width, height], last, expect, more) => ({
    players, ticks, width, height, expect: {ticks, ...expect}, ...more,
    scripts: [[block('control_start_as_clone'),
        forever(block('motion_movesteps', {STEPS: 5}), block('motion_turnright', {DEGREES: 5}), last)]]});
const wrap = test(cmp('gt', block('motion_xposition'), 200), [block('motion_setx', {X: -200})]);
const touching = block('sensing_touchingobject', {TOUCHINGOBJECTMENU:
    block('sensing_touchingobjectmenu', {}, {TOUCHINGOBJECTMENU: ['Bug', null]}, {shadow: true})});
const sees = block('sensing_coloristouchingcolor', {COLOR: raw([1, [9, '#ff0000']]), COLOR2: raw([1, [9, '#0000ff']])});
const sensing = (condition, hits) => ticking(300, 100, [200, 100], test(condition, [change('hits', 1)]),
    {sumX: -568.324, sumY: -806.384, sumHeading: 54630, hits}, {render: true});

const marks = {LIST: ['marks', 'marks']};
const repeat = (TIMES, ...SUBSTACK) => block('control_repeat', {TIMES, SUBSTACK});
const until = (CONDITION, ...SUBSTACK) => block('control_repeat_until', {CONDITION, SUBSTACK});
const square = name => op('multiply', get(name), get(name));
const once = (count, ...body) => ({units: 1, expect: {count}, scripts: [[flag, set('count', 0), call(0)], [define, ...body]]});

const WORKLOADS = {
    E1: once(9592, block('data_deletealloflist', {}, marks), set('i', 0),
        repeat(1e5, change('i', 1), block('data_addtolist', {ITEM: get('i')}, marks)), set('i', 2),
        until(cmp('gt', get('i'), 1e5),
            test(cmp('gt', block('data_itemoflist', {INDEX: get('i')}, marks), 0), [change('count', 1), set('k', square('i')),
                until(cmp('gt', get('k'), 1e5), block('data_replaceitemoflist', {INDEX: get('k'), ITEM: 0}, marks), change('k', get('i')))]),
            change('i', 1))),
    E2: once(191197, set('row', 0), repeat(80, set('column', 0), repeat(120, set('a', 0), set('b', 0), set('i', 0),
        until(cmp('or', cmp('gt', get('i'), 59), cmp('gt', op('add', square('a'), square('b')), 4.000001)),
            set('next', op('add', op('subtract', square('a'), square('b')), op('subtract', op('divide', get('column'), 40), 2.01))),
            set('b', op('add', op('multiply', op('multiply', 2, get('a')), get('b')), op('subtract', op('divide', get('row'), 40), 1.01))),
            set('a', get('next')), change('i', 1)),
        change('count', get('i')), change('column', 1)), change('row', 1))),
    'W1-1k': ticking(1000, 1000, [400, 300], wrap, {sumX: -58646.732, sumY: -1321.738, sumHeading: 178340}),
    'W1-10k': ticking(10000, 200, [400, 300], wrap, {sumX: -577518.942, sumY: -4185.39, sumHeading: 1795240}),
    W2: {units: 1e6, expect: {a: 589, b: 6926, i: 1e6}, scripts: [
        [flag, set('a', 1), set('b', 0), set('i', 0), call(1e6)],
        [define, block('control_repeat', {TIMES: n, SUBSTACK: [
            set('a', op('mod', op('add', op('multiply', get('a'), 31), get('i')), 1009)),
            test(cmp('gt', get('a'), 500), [change('b', 1)], [change('b', -1)]),
            change('i', 1)]})]]},
    W3: {units: 242785, expect: {count: 121393}, scripts: [
        [flag, set('count', 0), call(25)],
        [define, test(cmp('lt', n, 2), [change('count', 1)], [call(op('subtract', n, 1)), call(op('subtract', n, 2))])]]},
    W4: sensing(touching, 24405),
    W5: sensing(sees, 9498)
};

// ---- Runs in the page: loads the project and leaves warm(), timed() and state() on `bench` ----

async function install({json, players, ticks, width, height, units, render}) {
    const turbo = window.Scaffolding?.Packages;
    const vm = new (turbo?.VM ?? window.VirtualMachine.default ?? window.VirtualMachine)();
    const {runtime} = vm;
    const Renderer = turbo?.Renderer ?? window.ScratchRender;
    if (render) vm.attachRenderer(new Renderer(document.createElement('canvas')));
    await vm.loadProject(json);
    const [stage, bug] = runtime.targets;
    let compileErrors = 0;
    runtime.on('COMPILE_ERROR', () => compileErrors++);

    if (render) {
        const paint = (target, w, h, colourAt) => { // Scratch bitmaps have 2x2 texels per stage pixel
            const canvas = Object.assign(document.createElement('canvas'), {width: 2 * w, height: 2 * h});
            const pen = canvas.getContext('2d');
            for (let j = 0; j < h; j++) {
                for (let i = 0; i < w; i++) {
                    pen.fillStyle = colourAt(i, j);
                    pen.fillRect(2 * i, 2 * j, 2, 2);
                }
            }
            target.getCostumes()[0].skinId = runtime.renderer.createBitmapSkin(canvas, 2, [w / 2, h / 2]);
            target.updateAllDrawableProperties();
        };
        paint(stage, 480, 360, i => (i % 60 < 10 ? '#00f' : '#fff'));
        paint(bug, 12, 12, (i, j) => (Math.hypot(i - 5.5, j - 5.5) <= 6 ? '#f00' : 'transparent'));
        runtime.renderer.draw();
        runtime.renderer.draw = () => {}; // software GL says nothing about a user's GPU
    }

    // Exactly one pass per frame: the sequencer's work time is "used up" the second time it asks.
    let asked;
    runtime.sequencer.timer = {start: () => (asked = 0), timeElapsed: () => (asked++ ? Infinity : 0)};
    runtime.currentStepTime = 1000 / 30;
    runtime.clonesAvailable = () => true;
    let scriptMs = 0;
    const stepThreads = runtime.sequencer.stepThreads.bind(runtime.sequencer);
    runtime.sequencer.stepThreads = () => {
        const start = performance.now();
        const done = stepThreads();
        scriptMs += performance.now() - start;
        return done;
    };

    const clones = [];
    if (players) vm.greenFlag();
    for (let k = 0; k < players; k++) {
        const clone = bug.makeClone();
        runtime.addTarget(clone);
        clone.setVisible(true);
        clone.setXY(37 * k % width - width / 2 + 0.25, 53 * k % height - height / 2 + 0.25);
        clone.setDirection(7 * k % 360);
        clones.push(clone);
    }
    const tick = count => {
        for (let t = 0; t < count; t++) runtime._step();
        return count * players;
    };
    const rerun = atLeastMs => {
        const until = performance.now() + atLeastMs;
        let done = 0;
        do {
            vm.greenFlag();
            while (runtime.threads.length) runtime._step();
            done += units;
        } while (performance.now() < until);
        return done;
    };
    const measure = work => {
        scriptMs = 0;
        const start = performance.now();
        const done = work();
        return {done, wallMs: performance.now() - start, scriptMs};
    };
    const sum = of => Number(clones.reduce((total, clone) => total + of(clone), 0).toFixed(3));
    window.bench = {
        warm: () => measure(() => (players ? tick(ticks / 5) : rerun(300))),
        timed: () => measure(() => (players ? tick(ticks * 4 / 5) : rerun(500))),
        state: () => ({
            ...Object.fromEntries(Object.values(stage.variables).map(v => [v.name, Number(v.value)])),
            sumX: sum(c => c.x), sumY: sum(c => c.y), sumHeading: sum(c => (c.direction + 360) % 360), compileErrors})
    };
}

// ---- Driver: a fresh renderer process for every run ----

function bundles(dir, render) {
    const turbo = path.join(dir, 'dist/scaffolding-min.js');
    if (fs.existsSync(turbo)) return [turbo];
    return [path.join(dir, 'dist/web/scratch-vm.js'),
        ...(render ? [path.join(dir, '../scratch-render/dist/web/scratch-render.js')] : [])];
}

async function runOnce(browser, dir, workload) {
    const context = await browser.newContext();
    try {
        const url = 'http://localhost/'; // the two headers buy a 5 us clock
        await context.route('**', route => (route.request().url() === url ? route.fulfill({
            contentType: 'text/html; charset=utf-8', body: '<body>',
            headers: {'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp'}
        }) : route.abort()));
        const page = await context.newPage();
        await page.goto(url);
        for (const file of bundles(dir, workload.render)) await page.addScriptTag({path: file});
        await page.evaluate(install, {...workload, scripts: null, json: JSON.stringify(project(workload))});
        const cdp = await context.newCDPSession(page);
        await cdp.send('Performance.enable');
        const metrics = async () => Object.fromEntries((await cdp.send('Performance.getMetrics')).metrics.map(m => [m.name, m.value]));
        await page.evaluate('bench.warm()');
        const before = await metrics();
        const {done, wallMs, scriptMs} = await page.evaluate('bench.timed()');
        const after = await metrics();
        const {processInfo} = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
        const busiest = processInfo.filter(p => p.type === 'renderer').sort((p, q) => q.cpuTime - p.cpuTime)[0];
        await cdp.send('HeapProfiler.collectGarbage');
        return {
            wallNs: wallMs * 1e6 / done,
            sequencerNs: scriptMs * 1e6 / done,
            cpuNs: (after.ThreadTime - before.ThreadTime) * 1e9 / done,
            processCpuNs: (after.ProcessTime - before.ProcessTime) * 1e9 / done,
            peakRssMB: /VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${busiest.id}/status`, 'utf8'))[1] / 1024,
            liveHeapMB: (await metrics()).JSHeapUsedSize / 2 ** 20,
            state: await page.evaluate('bench.state()')};
    } finally {
        await context.close();
    }
}

const {values: options, positionals: [dir]} = parseArgs({allowPositionals: true, options: {
    runs: {type: 'string', default: '5'}, only: {type: 'string'}, playwright: {type: 'string'}, dump: {type: 'string'}}});
const names = options.only?.split(',') ?? Object.keys(WORKLOADS);
if (!dir || !(options.runs >= 1) || names.some(name => !WORKLOADS[name])) {
    console.error(`usage: peers.mjs VM_DIR [--runs N] [--only ${Object.keys(WORKLOADS)}] [--playwright DIR] [--dump DIR]`);
    process.exit(2);
}
const {chromium} = createRequire(path.resolve(options.playwright ?? '.', 'x.js'))('playwright-core');
const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ??
        process.env.PATH.split(path.delimiter).map(d => path.join(d, 'chromium')).find(file => fs.existsSync(file)),
    args: ['--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update',
        '--disable-sync', '--use-angle=swiftshader', '--enable-unsafe-swiftshader']});
const vm = JSON.parse(fs.readFileSync(path.join(dir, 'package.json'), 'utf8'));
try {
    for (const name of names) {
        const workload = WORKLOADS[name];
        if (options.dump) fs.writeFileSync(path.join(options.dump, `${name}.json`), JSON.stringify(project(workload)));
        const runs = [];
        while (runs.length < options.runs) runs.push(await runOnce(browser, dir, workload));
        const sorted = key => runs.map(run => Number(run[key].toFixed(1))).sort((p, q) => p - q);
        const medians = Object.keys(runs[0]).filter(key => key !== 'state').map(key => [key, sorted(key)[runs.length >> 1]]);
        const ok = runs.every(({state}) => state.compileErrors === 0 && Object.entries(workload.expect)
            .every(([key, want]) => Math.abs(state[key] - want) <= 0.002));
        if (!ok) process.exitCode = 1;
        console.log(JSON.stringify({vm: `${vm.name}@${vm.version}`, workload: name, ok, ...Object.fromEntries(medians),
            cpuNsRuns: sorted('cpuNs'), state: Object.fromEntries(Object.keys(workload.expect).map(key => [key, runs[0].state[key]]))}));
    }
} finally {
    await browser.close();
}
