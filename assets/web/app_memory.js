// What outlasts the page: its address and the browser's storage.
/* global newText */
/* exported addressImports, followAddress, storageImports */

const LONGEST_LINK = 1000000; // characters; Firefox takes no more than 2^20
const STORAGE_PREFIX = "tilechase.";

/**
 * Null if it would be too long.
 * @type {(key: string, value: string, page: number) => string | null}
 */
function linkTo(key, value, page) {
  const link = new URL(location.href);
  link.hash = key && String(new URLSearchParams({ [key]: value, ...(page ? { page: String(page) } : {}) }));
  return link.href.length <= LONGEST_LINK ? link.href : null;
}

/** @param {Host} host */
function followAddress(host) {
  const obey = () => {
    const parts = new URLSearchParams(location.hash.slice(1));
    const [[key, value] = ["", ""]] = parts;
    host.call("web_follow_link", key, parts.get("page") ?? "", new TextEncoder().encode(value));
  };
  addEventListener("popstate", obey);
  obey();
}

/** @type {(host: Host, files: Files) => Imports} */
const addressImports = (host, files) => ({
  show_address: (key, value, page, isNewEntry) => {
    const link = linkTo(host.text(key), host.text(value), page);
    const shown = link ?? linkTo("", "", 0);
    if (shown !== location.href) history[isNewEntry ? "pushState" : "replaceState"](null, "", shown);
    return link !== null;
  },
  copy_link: (key, value, done) => {
    const link = linkTo(host.text(key), host.text(value), 0);
    if (link) files.copy(link, host.text(done));
    return link !== null;
  },
});

/**
 * A browser may refuse storage altogether, or have no room left.
 * @type {(host: Host) => Imports}
 */
const storageImports = (host) => ({
  storage_read: (key) => {
    try {
      const text = localStorage.getItem(STORAGE_PREFIX + host.text(key));
      return text === null ? 0 : newText(host.module, text);
    } catch {
      return 0;
    }
  },
  storage_write: (key, text) => {
    try {
      if (text) localStorage.setItem(STORAGE_PREFIX + host.text(key), host.text(text));
      else localStorage.removeItem(STORAGE_PREFIX + host.text(key));
      return true;
    } catch {
      return false;
    }
  },
});
