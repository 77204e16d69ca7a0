/** v14's detached windows: second browser windows, each with a document and DOM classes of its own. */

export type View = Window & typeof globalThis;

const setUps: ((view: View) => void)[] = [];

/** Runs now for the main window, and later for each detached one. */
export function inEveryWindow(setUp: (view: View) => void): void {
  setUps.push(setUp);
  setUp(window);
}

const loaded = (target: EventTarget): Promise<unknown> =>
  new Promise((resolve) => {
    for (const type of ["load", "error"]) target.addEventListener(type, resolve, { once: true });
  });

/** Null if the browser blocks it. */
export async function openWindow(
  { offsetWidth, offsetHeight }: HTMLElement,
  title: string,
): Promise<View | null> {
  const features = `popup,width=${offsetWidth},height=${offsetHeight}`;
  const view = window.open("detached.html", "_blank", features) as View | null;
  if (!view) return null;
  await loaded(view);
  const { documentElement, head, body } = view.document;
  view.document.title = title;
  documentElement.lang = document.documentElement.lang;
  body.classList.add(...document.body.classList);
  const styles = [...document.head.querySelectorAll("style, link[rel=stylesheet]")];
  await Promise.all(styles.map((style) => loaded(head.appendChild(style.cloneNode(true)))));
  for (const setUp of setUps) setUp(view);
  window.addEventListener("pagehide", () => view.close());
  return view;
}

/**
 * Gives elements the classes of the window that they are in, so that the main window's `instanceof` fails on all of
 * them. A browser does so for some only, according to which ones a script had touched before they moved.
 */
export function naturalise(root: HTMLElement): void {
  const view = root.ownerDocument.defaultView ?? window;
  for (const element of [root, ...root.querySelectorAll("*")]) {
    if (element.localName.includes("-")) continue;
    const className = Object.prototype.toString.call(element).slice("[object ".length, -1);
    Object.setPrototypeOf(element, (Reflect.get(view, className) as typeof Element).prototype);
  }
}
