// Makes the page match some new HTML, and changes as little as it can: whatever stays keeps its focus and its animation.

/** Whether a dialog or some details are open is the browser's to know. */
const OWN = "open";

/**
 * @param {Element} old
 * @param {Element} next
 */
export function patch(old, next) {
	const kept = [...next.querySelectorAll("[data-same]")].map((stub) => ({ stub, part: document.getElementById(stub.id) }));
	const places = measure(old, next);
	match(old, next);
	// A part that has not changed may have a new parent.
	for (const { stub, part } of kept) if (stub.isConnected && part) stub.replaceWith(part);
	glide(old, places);
}

/**
 * @param {Element} old
 * @param {Element} next
 */
function match(old, next) {
	if (next.hasAttribute("data-same")) return;
	for (const name of old.getAttributeNames()) if (name !== OWN && !next.hasAttribute(name)) old.removeAttribute(name);
	for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);

	const wanted = new Set([...next.childNodes].map(idOf));
	/** @type {Map<string, ChildNode>} */
	const named = new Map();
	for (const child of [...old.childNodes].filter(idOf)) {
		if (wanted.has(idOf(child))) named.set(idOf(child), child);
		else child.remove();
	}
	let place = old.firstChild;
	const drop = () => {
		const gone = place;
		place = gone?.nextSibling ?? null;
		gone?.remove();
	};
	for (const child of [...next.childNodes]) {
		const id = idOf(child);
		const twin = id ? named.get(id) : place && !idOf(place) ? place : null;
		if (!twin || twin.nodeName !== child.nodeName) {
			old.insertBefore(child, place);
			continue;
		}
		// Moving an element would lose its focus, so what is in its way goes instead.
		while (place && place !== twin && !idOf(place)) drop();
		if (place === twin) place = twin.nextSibling;
		else old.insertBefore(twin, place);
		if (twin instanceof Element && child instanceof Element) match(twin, child);
		else if (twin.nodeValue !== child.nodeValue) twin.nodeValue = child.nodeValue;
	}
	while (place) drop();
}

/**
 * A form's id property may be one of its fields.
 * @param {Node} node
 */
function idOf(node) {
	return node instanceof Element ? (node.getAttribute("id") ?? "") : "";
}

/**
 * Notes where each thing that is to move will start from.
 * @param {Element} old
 * @param {Element} next
 */
function measure(old, next) {
	/** @type {Map<string, DOMRect>} */
	const places = new Map();
	if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return places;
	for (const mover of old.querySelectorAll("[data-moves]")) places.set(mover.id, mover.getBoundingClientRect());
	for (const flier of next.querySelectorAll("[data-from]")) {
		const source = document.getElementById(flier.getAttribute("data-from") ?? "");
		if (source && !document.getElementById(flier.id)) places.set(flier.id, source.getBoundingClientRect());
	}
	return places;
}

/**
 * @param {Element} root
 * @param {Map<string, DOMRect>} places
 */
function glide(root, places) {
	const moves = [...places].flatMap(([id, from]) => {
		const element = root.ownerDocument.getElementById(id);
		return element ? [{ element, from, to: element.getBoundingClientRect() }] : [];
	});
	for (const { element, from, to } of moves) {
		const x = from.x + from.width / 2 - to.x - to.width / 2;
		const y = from.y + from.height / 2 - to.y - to.height / 2;
		if (Math.hypot(x, y) < 2 || !from.height || !to.height) continue;
		const scale = Math.min(2, from.height / to.height, from.width / to.width);
		element.animate([{ transform: `translate(${x}px, ${y}px) scale(${scale})` }, { transform: "none" }], {
			duration: 200 + Math.min(220, Math.hypot(x, y)),
			easing: "cubic-bezier(.2, .8, .3, 1)",
			composite: "add",
		});
	}
}
