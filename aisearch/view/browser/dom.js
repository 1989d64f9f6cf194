// Small helpers. Users' text only ever goes in as text nodes; markup comes only from svg.py.

function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

function button(name, face, onclick) {
  return element("button", { type: "button", "aria-label": name, title: name, onclick }, face);
}

function svgFrom(markup) {
  const holder = document.createElement("template");
  holder.innerHTML = markup;
  return holder.content.firstChild;
}

function icon(path) {
  return svgFrom(`<svg class="ais-icon" viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`);
}

function partsOf(svg) {
  return new Map([...svg.children].map((part) => [part.dataset.key, part]));
}

function setStatus(part, status) {
  if (part && part.dataset.status !== status) part.dataset.status = status;
}

function filled(template, fields) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);
}

/** Keeps a class on just the elements that it was last given. */
function marker(name) {
  let marked = [];
  return (elements) => {
    for (const one of marked) one.classList.remove(name);
    marked = elements.filter(Boolean);
    for (const one of marked) one.classList.add(name);
  };
}
