// A form or a link with data-soft changes its page in place, so that the focus and the scroll stay where they are.

import { showDevice } from "./device.js";
import { patch } from "./patch.js";
import { toast } from "./voice.js";

export function softenForms() {
	document.addEventListener("change", ({ target }) => {
		const field = target instanceof HTMLInputElement || target instanceof HTMLSelectElement ? target : null;
		if (field instanceof HTMLInputElement && (field.files?.[0]?.size ?? 0) > Number(field.dataset.most)) {
			field.value = "";
			return toast(field.dataset.over ?? "");
		}
		// What is typed waits for its form's button, or for the next choice.
		if (field?.form?.matches("[data-soft]") && field.type !== "text") submit(field.form);
	});
	document.addEventListener("click", (event) => {
		if (!(event.target instanceof Element)) return;
		const [link, button] = [event.target.closest("a"), event.target.closest("button")];
		if (button?.form && button.dataset.sends) {
			button.closest("dialog")?.close();
			submit(button.form, button.dataset.sends, button.value);
		}
		if (!link?.matches("[data-soft]")) return;
		event.preventDefault();
		load(link.href, {}, () => location.assign(link.href));
	});
}

/**
 * @param {HTMLFormElement} form
 * @param {string} [pressed] The name of a field to add.
 * @param {string} [value] Its value.
 */
function submit(form, pressed, value = "") {
	const body = new FormData(form);
	if (pressed) body.set(pressed, value);
	const inFull = () => form.submit();
	if (form.method === "post") return load(location.href, { method: "POST", body }, inFull);
	return load(`?${new URLSearchParams([...body].map(([name, value]) => [name, String(value)]))}`, {}, inFull);
}

let loading = new AbortController();

/**
 * @param {string} address
 * @param {RequestInit} request
 * @param {() => void} inFull Does the same by loading a page, which then shows what is wrong.
 */
async function load(address, request, inFull) {
	loading.abort();
	loading = new AbortController();
	const { signal } = loading;
	try {
		const response = await fetch(address, { ...request, signal });
		const next = new DOMParser().parseFromString(await response.text(), "text/html");
		const [page, nextPage] = [document.getElementById("page"), next.getElementById("page")];
		if (!page || !nextPage) return inFull();
		const around = document.activeElement?.closest(".row");
		patch(page, nextPage);
		if (document.activeElement === document.body) around?.querySelector("input")?.focus();
		// Each field then shows what the server has made of it.
		for (const form of page.querySelectorAll("form")) form.reset();
		document.documentElement.dataset.theme = next.documentElement.dataset.theme;
		document.documentElement.lang = next.documentElement.lang;
		document.title = next.title;
		if (!request.method) history.replaceState(null, "", address);
		showDevice();
	} catch {
		if (!signal.aborted) inFull();
	}
}
