// Starts Ticktoys in index.html or in a shared page. build.sh puts it after wasm-bindgen's glue.
(() => {
  'use strict';

  // These are needed when the program, and so its translations, cannot be reached.
  const NOTES = {
    en: {
      loading: 'Ticktoys is loading…',
      fromFile: 'Ticktoys cannot start from a folder on this computer. Put the folder on a web server, and open its address.',
      noWebGl: 'Ticktoys draws with WebGL, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.',
      notStarted: 'Ticktoys could not start. Load the page again, or try a newer browser.',
      stopped: 'Sorry, Ticktoys has stopped. Load the page again. If it kept a spare copy of your work, it will offer it.',
    },
    es: {
      loading: 'Ticktoys se está cargando…',
      fromFile: 'Ticktoys no puede arrancar desde una carpeta de este ordenador. Pon la carpeta en un servidor web y abre su dirección.',
      noWebGl: 'Ticktoys dibuja con WebGL, que este navegador no tiene o tiene desactivado. Activa la aceleración gráfica en sus ajustes o prueba otro navegador.',
      notStarted: 'Ticktoys no ha podido arrancar. Vuelve a cargar la página o prueba un navegador más nuevo.',
      stopped: 'Lo sentimos, Ticktoys se ha detenido. Vuelve a cargar la página. Si guardó una copia de tu trabajo, te la ofrecerá.',
    },
    de: {
      loading: 'Ticktoys wird geladen …',
      fromFile: 'Ticktoys kann nicht aus einem Ordner auf diesem Computer starten. Lege den Ordner auf einen Webserver und öffne seine Adresse.',
      noWebGl: 'Ticktoys zeichnet mit WebGL, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte in den Einstellungen die Grafikbeschleunigung ein oder nimm einen anderen Browser.',
      notStarted: 'Ticktoys konnte nicht starten. Lade die Seite neu oder nimm einen neueren Browser.',
      stopped: 'Ticktoys ist leider stehen geblieben. Lade die Seite neu. Wenn es eine Kopie deiner Arbeit gibt, wird sie dir angeboten.',
    },
    fr: {
      loading: 'Ticktoys se charge…',
      fromFile: 'Ticktoys ne peut pas démarrer depuis un dossier de cet ordinateur. Mets le dossier sur un serveur web, et ouvre son adresse.',
      noWebGl: 'Ticktoys dessine avec WebGL, qui manque ou est désactivé dans ce navigateur. Active l’accélération graphique dans ses réglages, ou essaie un autre navigateur.',
      notStarted: 'Ticktoys n’a pas pu démarrer. Recharge la page, ou essaie un navigateur plus récent.',
      stopped: 'Désolé, Ticktoys s’est arrêté. Recharge la page. S’il a gardé une copie de ton travail, il te la proposera.',
    },
    pt: {
      loading: 'O Ticktoys está carregando…',
      fromFile: 'O Ticktoys não pode iniciar a partir de uma pasta deste computador. Ponha a pasta num servidor web e abra o endereço dela.',
      noWebGl: 'O Ticktoys desenha com WebGL, que falta ou está desligado neste navegador. Ligue a aceleração gráfica nas configurações, ou tente outro navegador.',
      notStarted: 'O Ticktoys não conseguiu iniciar. Carregue a página de novo, ou tente um navegador mais novo.',
      stopped: 'Desculpe, o Ticktoys parou. Carregue a página de novo. Se ele guardou uma cópia do seu trabalho, vai oferecê-la.',
    },
  };

  const ownScript = document.currentScript;
  const element = (id) => document.getElementById(id);
  const canvas = element('window');
  const language = navigator.languages.map((it) => it.split('-')[0]).find((it) => it in NOTES) ?? 'en';

  function showNote(key, cause = '') {
    element('words').textContent = NOTES[language][key];
    element('cause').textContent = cause;
    Object.assign(element('note'), { lang: language, hidden: false });
  }

  function hasWebGl() {
    const context = ['webgl2', 'webgl'].reduce((found, kind) => found ?? document.createElement('canvas').getContext(kind), null);
    context?.getExtension('WEBGL_lose_context')?.loseContext();
    return context !== null;
  }

  const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

  // A shared page holds its files as base64 of gzip.
  function unpack(id) {
    const text = atob(element(id).textContent);
    const packed = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
    return bytesOf(new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))));
  }

  function load() {
    if (!element('ticktoys-wasm')) return ticktoysSite.load();
    const sounds = unpack('ticktoys-sounds').then(ticktoysSounds.provide);
    return Promise.all([ownScript.textContent, unpack('ticktoys-wasm'), unpack('ticktoys-project'), sounds]);
  }

  function watchForFailure(running) {
    const stop = (cause) => element('note').hidden && showNote('stopped', cause);
    // An exception that unwinds through the wasm leaves it dead. An extension's error does not.
    const check = (error) => {
      if (!running.isAlive()) stop(running.panic() ?? String(error));
    };
    addEventListener('error', (event) => check(event.error));
    addEventListener('unhandledrejection', (event) => check(event.reason));
    canvas.addEventListener('webglcontextlost', (event) => stop(event.type));
  }

  function takeKeyboard(running) {
    addEventListener('keydown', (event) => {
      const isOurs = wasm_bindgen.isShortcut(event.key, event.ctrlKey || event.metaKey);
      if (isOurs && element('note').hidden) event.preventDefault();
    }, { capture: true });
    // Over plain http a page can write to the clipboard only from these events. eframe has seen them first.
    for (const kind of isSecureContext ? [] : ['copy', 'cut']) {
      document.addEventListener(kind, (event) => event.clipboardData.setData('text/plain', running.copied() ?? ''));
    }
    // eframe pastes only text, so a picture is handed to it as a dropped file.
    addEventListener('paste', ({ clipboardData }) => {
      if (clipboardData.getData('text') || !clipboardData.files.length) return;
      const dataTransfer = new DataTransfer();
      for (const file of clipboardData.files) dataTransfer.items.add(file);
      canvas.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, { capture: true });
    addEventListener('focus', () => document.activeElement === document.body && canvas.focus());
    canvas.focus();
  }

  async function boot() {
    if (location.protocol === 'file:' && !element('ticktoys-wasm')) return showNote('fromFile');
    if (!hasWebGl()) return showNote('noWebGl');
    showNote('loading');
    const [script, wasm, project] = await load();
    await wasm_bindgen({ module_or_path: wasm });
    const running = await wasm_bindgen.start(canvas, script, wasm, project);
    element('note').hidden = true;
    watchForFailure(running);
    takeKeyboard(running);
    serveScreenReaders(running, canvas);
    if (!project) ticktoysSite.loadTheRest();
    addEventListener('beforeunload', (event) => running.wouldLoseWork() && event.preventDefault());
    window.ticktoys = { controls: () => JSON.parse(running.controls() ?? '[]'), trace: wasm_bindgen.trace };
  }

  boot().catch((error) => showNote('notStarted', error?.message ?? String(error)));
})();
