import { element } from "../ui/element.js";

const HEADER = `<header class="window-header">
  <i class="window-icon fa-fw" inert></i><h1 class="window-title"></h1>
  <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close" aria-label="Close Window"></button>
</header>`;

function onDrag(handle, start, move) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.target.closest("button")) return;
    const from = start();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => move(from, event.clientX - down.clientX, event.clientY - down.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

/** Gives `frame` its title bar, content area and resize handle. */
export function buildWindow(app, frame) {
  const { icon, contentTag, contentClasses, resizable } = app.options.window;
  const header = element(HEADER);
  const content = element(`<${contentTag} class="window-content ${contentClasses.join(" ")}"></${contentTag}>`);
  header.firstElementChild.className += ` ${icon || "hidden"}`;
  frame.append(header, content);

  header.addEventListener("dblclick", () => (app.minimized ? app.maximize() : app.minimize()));
  const box = () => frame.getBoundingClientRect();
  onDrag(header, box, ({ left, top }, x, y) => app.setPosition({ left: left + x, top: top + y }));
  if (resizable) {
    const handle = frame.appendChild(element(`<div class="window-resize-handle"></div>`));
    onDrag(handle, box, ({ width, height }, x, y) => app.setPosition({ width: width + x, height: height + y }));
  }
  return { header, content, title: header.querySelector("h1"), close: header.querySelector("button") };
}

/** Sizes `frame`, centres it unless placed, and keeps it on the screen. Returns the position that it took. */
export function place(frame, position) {
  for (const side of ["width", "height"]) frame.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
  const within = (wanted, room) => Math.max(0, Math.min(wanted ?? room / 2, room));
  const left = within(position.left, innerWidth - frame.offsetWidth);
  const top = within(position.top, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
