import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { runInNewContext } from 'node:vm'

/** Using anything that the double does not model throws, so it cannot pass unnoticed. */
function strict(name, members) {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === 'symbol' || key === 'then') return target[key]
      throw new Error(`The Electron double has no ${name}.${key}`)
    },
  })
}

function must(condition, rule) {
  if (!condition) throw new Error(`Electron's rule: ${rule}`)
}

function events(name, known) {
  const emitter = new EventEmitter()
  return {
    on(event, listener) {
      must(known.includes(event), `${name} has no modelled event ${event}`)
      emitter.on(event, listener)
    },
    removeListener: (event, listener) => void emitter.removeListener(event, listener),
    /** Tells whether a listener prevented the default. */
    emit(event, fields = {}, ...args) {
      let prevented = false
      emitter.emit(event, { ...fields, preventDefault: () => (prevented = true) }, ...args)
      return prevented
    },
  }
}

/** As contextBridge does: functions are proxied, promises followed, and all else is cloned. */
function cross(value) {
  if (typeof value === 'function') return (...args) => cross(value(...args.map(cross)))
  if (typeof value?.then === 'function') return Promise.resolve(value).then(cross)
  return structuredClone(value)
}

/** The part of Electron that the host uses, with the order of calls that Electron demands. */
export function electronDouble({ hasLock = true } = {}) {
  const seen = { windows: [], schemes: [], blockers: new Map(), permissions: {}, paths: {} }
  const handlers = new Map()
  const protocols = new Map()
  let isReady = false
  let becomeReady, exit
  const ready = new Promise((resolve) => (becomeReady = resolve))
  const exited = new Promise((resolve) => (exit = resolve))
  const early = (what) => must(!isReady, `${what} comes before ready`)
  const late = (what) => must(isReady, `${what} comes after ready`)
  const toPage = new EventEmitter()
  let blockerIds = 0

  function BrowserWindow(options) {
    late('a window')
    must(existsSync(options.webPreferences.preload), 'the preload exists')
    const record = { options, reloads: 0, focused: false, showsArcade: true }
    const webContents = strict('webContents', {
      ...events('webContents', [
        'will-navigate',
        'preload-error',
        'did-fail-load',
        'unresponsive',
        'render-process-gone',
      ]),
      mainFrame: { url: 'about:blank' },
      isDestroyed: () => false,
      executeJavaScript: async () => record.showsArcade,
      forcefullyCrashRenderer: () =>
        void webContents.emit('render-process-gone', {}, { reason: 'killed' }),
      reload: () => void record.reloads++,
      setWindowOpenHandler: (handler) => (record.onOpen = handler),
      send(channel, payload) {
        const copy = structuredClone(payload)
        setImmediate(() => toPage.emit(channel, { sender: () => 'not to be exposed' }, copy))
      },
    })
    const window = strict('BrowserWindow', {
      ...events('BrowserWindow', ['close', 'closed', 'session-end']),
      setKiosk: (on) => void (record.isKiosk = on),
      webContents,
      isDestroyed: () => false,
      isMinimized: () => false,
      focus: () => (record.focused = true),
      loadURL: async (url) => void (webContents.mainFrame.url = url),
    })
    seen.windows.push(Object.assign(record, { window, webContents }))
    return window
  }

  const modules = {
    app: {
      ...events('app', ['before-quit', 'window-all-closed', 'second-instance']),
      isPackaged: false,
      whenReady: () => ready,
      exit,
      relaunch: () => void (seen.relaunched = true),
      setPath(name, path) {
        early('setPath')
        must(existsSync(path), 'setPath takes an existing folder')
        seen.paths[name] = path
      },
      requestSingleInstanceLock() {
        must(seen.paths.userData, 'the lock is per userData, so that is set first')
        return hasLock
      },
    },
    protocol: {
      registerSchemesAsPrivileged(schemes) {
        early('registerSchemesAsPrivileged')
        must(seen.schemes.length === 0, 'schemes are registered in one call')
        seen.schemes = schemes
      },
      handle(scheme, handler) {
        late('protocol.handle')
        protocols.set(`${scheme}:`, handler)
      },
    },
    ipcMain: {
      handle(channel, handler) {
        must(!handlers.has(channel), 'a channel has one handler')
        handlers.set(channel, handler)
      },
      removeHandler: (channel) => handlers.delete(channel),
    },
    session: {
      get defaultSession() {
        late('the session')
        return strict('defaultSession', {
          setPermissionRequestHandler: (handler) => (seen.permissions.request = handler),
          setPermissionCheckHandler: (handler) => (seen.permissions.check = handler),
        })
      },
    },
    Menu: { setApplicationMenu: (menu) => (seen.menu = menu), buildFromTemplate: (it) => it },
    screen: events('screen', ['display-added', 'display-removed']),
    powerMonitor: events('powerMonitor', ['suspend']),
    powerSaveBlocker: {
      start(kind) {
        seen.blockers.set(blockerIds, kind)
        return blockerIds++
      },
      stop: (id) => seen.blockers.delete(id),
    },
  }

  /** Runs a preload as a sandbox would, with no Node, and gives the page's globals. */
  function runPreload(source, senderFrame = seen.windows[0].webContents.mainFrame) {
    const page = {}
    const electron = strict('electron', {
      contextBridge: strict('contextBridge', {
        exposeInMainWorld(name, api) {
          page[name] = Object.fromEntries(Object.entries(api).map(([key, it]) => [key, cross(it)]))
        },
      }),
      ipcRenderer: strict('ipcRenderer', {
        on: (channel, listener) => void toPage.on(channel, listener),
        removeListener: (channel, listener) => void toPage.off(channel, listener),
        async invoke(channel, ...args) {
          const copies = structuredClone(args)
          await new Promise(setImmediate)
          must(handlers.has(channel), `${channel} needs a handler`)
          return structuredClone(await handlers.get(channel)({ senderFrame }, ...copies))
        },
      }),
    })
    const require = (name) => {
      must(name === 'electron', 'a sandboxed preload requires only electron')
      return electron
    }
    runInNewContext(source, { require, exports: {} })
    return page
  }

  return {
    electron: {
      ...Object.fromEntries(Object.entries(modules).map(([name, it]) => [name, strict(name, it)])),
      BrowserWindow,
    },
    seen,
    exited,
    runPreload,
    request: (url) => protocols.get(new URL(url).protocol)(new Request(url)),
    becomeReady() {
      isReady = true
      becomeReady()
    },
  }
}
