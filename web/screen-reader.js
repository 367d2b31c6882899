// Mirrors the editor's controls in transparent elements, since a screen reader cannot read a canvas.
//
// eframe takes keys only while the canvas or its own hidden input has the focus. So the focus stays
// there, and `aria-activedescendant` points at the element that has it inside the editor.
function serveScreenReaders(running, canvas) {
  'use strict';

  const SETTING = 'ticktoys/screen-reader';
  /** A bubble can change on every tick. Only its latest words are said after this pause. */
  const PAUSE_MS = 700;
  const KEPT_ANNOUNCEMENTS = 10;
  const STYLE = `
    #controls, #controls *, #announcements { position: fixed; margin: 0; padding: 0; border: 0; overflow: hidden; pointer-events: none; }
    #controls, #announcements { inset: 0; opacity: 0; }
    #screen-reader { position: fixed; z-index: 1; top: 8px; left: 8px; padding: 8px; font: 16px system-ui, sans-serif; }
    #screen-reader:not(:focus) { opacity: 0; pointer-events: none; }`;

  function create(tag, attributes = {}) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  /** Writes only a difference, since every write wakes the screen reader. `undefined` removes. */
  function set(element, name, value) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }

  const toggle = create('button', { id: 'screen-reader' });
  const root = create('div', { id: 'controls' });
  const announcements = create('div', { id: 'announcements', role: 'log', 'aria-live': 'polite' });
  const typingField = canvas.parentNode.querySelector('canvas ~ input[type=text]');
  /** By id: the element, and what the program last said of it. */
  const controls = new Map();
  const unsaid = new Map();
  let isOn = false;
  let nextFrame;
  let saidAt = -Infinity;
  let focused = {};
  let serial = 0;

  function createControl(id, { role }) {
    const element = role === 'textbox' ? create('textarea') : create('div', { role });
    element.id = `control-${serial++}`;
    element.dataset.id = id;
    return element;
  }

  function describe(element, now, before) {
    for (const name of Object.keys({ ...before?.attributes, ...now.attributes })) set(element, name, now.attributes[name]);
    set(element, 'tabindex', now.takesFocus || now.role === 'textbox' ? -1 : undefined);
    if (now.role !== 'paragraph') set(element, 'aria-label', now.name);
    else if (now.name !== before?.name) element.textContent = now.name;
    if (now.role === 'textbox' && element.value !== now.text) element.value = now.text ?? '';
    const [left, top, width, height] = (now.bounds ?? [0, 0, innerWidth, innerHeight]).map((it) => `${it}px`);
    Object.assign(element.style, { left, top, width, height });
  }

  /** Leaves alone the elements that are in order already, so that a reader keeps its place. */
  function arrange(parent, ids) {
    const wanted = new Set(ids.map((id) => controls.get(id).element));
    for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
    let next = parent.firstElementChild;
    for (const element of wanted) {
      if (element === next) next = next.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  }

  function update({ changed, removed, top, focus }) {
    for (const id of removed) {
      controls.get(id).element.remove();
      controls.delete(id);
    }
    for (const [id, now] of Object.entries(changed)) {
      const old = controls.get(id);
      const isRenamed = now.name !== old?.description.name;
      // Not every reader says a new name, such as the cursor's place in a script. All say a new element.
      const isKept = now.role === old?.description.role && !(isRenamed && id === focus);
      const element = isKept ? old.element : createControl(id, now);
      if (!isKept) old?.element.replaceWith(element);
      describe(element, now, isKept ? old.description : undefined);
      controls.set(id, { element, description: now });
      if (now.isLive && (isRenamed || !old.description.isLive)) unsaid.set(id, now.name);
    }
    for (const [id, { children }] of Object.entries(changed)) arrange(controls.get(id).element, children);
    arrange(root, top);
  }

  function say(words) {
    if (!words) return;
    announcements.append(Object.assign(create('p'), { textContent: words }));
    if (announcements.childElementCount > KEPT_ANNOUNCEMENTS) announcements.firstChild.remove();
  }

  function follow({ focus, caret }) {
    const { element, description } = controls.get(focus) ?? {};
    for (const holder of [canvas, typingField]) set(holder, 'aria-activedescendant', element?.id);
    set(typingField, 'aria-label', description?.role === 'textbox' ? description.name : undefined);
    // The browser knows nothing of the caret, so what it has moved to is said here.
    if (caret && focused.caret && focus === focused.id) {
      if (caret.row !== focused.caret.row) say(caret.line);
      else if (caret.line === focused.caret.line && caret.column !== focused.caret.column) say([...caret.line][caret.column]);
    }
    focused = { id: focus, caret };
  }

  function mirror(time) {
    nextFrame = requestAnimationFrame(mirror);
    const changes = JSON.parse(running.accessibilityChanges() ?? 'null');
    if (changes) {
      update(changes);
      follow(changes);
      set(document.documentElement, 'lang', changes.language);
      if (toggle.textContent !== changes.switchName) toggle.textContent = changes.switchName;
    }
    if (unsaid.size && time - saidAt > PAUSE_MS) {
      for (const words of unsaid.values()) say(words);
      unsaid.clear();
      saidAt = time;
    }
  }

  function turn(on) {
    isOn = on;
    running.setScreenReader(on);
    set(toggle, 'aria-pressed', on);
    // An application gets every key, as a window on the desktop does.
    const attributes = { role: 'application', 'aria-label': 'Ticktoys', 'aria-owns': root.id };
    for (const [name, value] of Object.entries(attributes)) set(canvas, name, on ? value : undefined);
    set(typingField, 'aria-controls', on ? root.id : undefined);
    if (on) {
      canvas.parentNode.append(root, announcements);
      nextFrame = requestAnimationFrame(mirror);
    } else {
      cancelAnimationFrame(nextFrame);
      for (const map of [controls, unsaid]) map.clear();
      follow({});
      for (const element of [root, announcements]) {
        element.replaceChildren();
        element.remove();
      }
    }
  }

  /** Storage may be forbidden, and then the choice lasts for this visit. */
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  }

  function request(action, element, value) {
    if (element.dataset.id) running.requestAction(action, element.dataset.id, value);
  }

  root.addEventListener('focusin', ({ target }) => {
    request('focus', target);
    set(canvas, 'aria-activedescendant', target.id);
    canvas.focus();
  });
  root.addEventListener('click', ({ target }) => {
    if (target.hasAttribute('tabindex')) request('focus', target);
    request('click', target);
    canvas.focus();
  });
  root.addEventListener('input', ({ target }) => {
    request('focus', target);
    request('setValue', target, target.value);
  });
  toggle.addEventListener('click', () => {
    turn(!isOn);
    withStorage((storage) => storage.setItem(SETTING, isOn));
    canvas.focus();
  });

  toggle.textContent = wasm_bindgen.screenReaderSwitchName();
  document.head.append(Object.assign(create('style'), { textContent: STYLE }));
  document.body.prepend(toggle);
  turn(withStorage((storage) => storage.getItem(SETTING)) === 'true');
}
