// index.html: the whole app on one canvas. Events go to src/web/app_main.c.
/* global APP_MODULE, Painter, loadModule, readText, withText */

(async () => {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const painter = new Painter(() => module);
  painter.aimAt(canvas);
  const show_title = (/** @type {number} */ title) => (document.title = readText(module, title));
  /** @type {Module} */
  const module = await loadModule(APP_MODULE, { ...painter.imports(), show_title });
  const app = withText(module, location.hash.replace("#lesson=", ""), (lesson) =>
    module.page_start(lesson, navigator.language.startsWith("zh")));
  const frame = () => {
    module.page_frame(app, performance.now());
    requestAnimationFrame(frame);
  };
  const resize = () => module.page_resize(app, Math.round(innerWidth * devicePixelRatio), Math.round(innerHeight * devicePixelRatio),
    devicePixelRatio, matchMedia("(hover: none)").matches);
  /** @type {(event: PointerEvent) => [number, number, boolean]} */
  const at = (event) => [event.x * devicePixelRatio, event.y * devicePixelRatio, event.pointerType === "touch"];
  onresize = resize;
  onpointermove = (event) => module.page_move(app, ...at(event));
  onpointerdown = (event) => module.page_button(app, ...at(event), true);
  onpointerup = (event) => module.page_button(app, ...at(event), false);
  onwheel = (event) => module.page_wheel(app, -event.deltaY / 100);
  onkeydown = (event) => withText(module, event.key, (name) => module.page_key(app, name, event.shiftKey, event.ctrlKey));
  resize();
  frame();
})();
