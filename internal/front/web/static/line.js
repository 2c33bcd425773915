// A socket that comes back by itself. A phone's may be dead and still look open, so silence counts as a drop.

/** The server speaks every ten seconds, and at once in answer to anything. */
const QUIET = 25_000;
const ANSWER = 5_000;
const LONGEST_WAIT = 3_000;

export class Line {
	/** @type {WebSocket | undefined} */
	#socket;
	#timer = 0;
	#failures = 0;
	#ended = false;
	/** Whether this socket has drawn the page yet. */
	#heard = false;
	/** The last thing sent, until something has come back. It says what position it was meant for, so it is safe to send twice. */
	#unanswered = "";

	/**
	 * @param {() => URL} address
	 * @param {(html: string, first: boolean, answered: boolean) => void} receive
	 * @param {(down: boolean) => void} report
	 */
	constructor(address, receive, report) {
		this.address = address;
		this.receive = receive;
		this.report = report;
		const wake = () => document.hidden || this.#open();
		document.addEventListener("visibilitychange", wake);
		addEventListener("online", wake);
		addEventListener("offline", () => this.#dropped());
		addEventListener("pageshow", (event) => event.persisted && wake());
		addEventListener("pagehide", () => this.#close());
		this.#open();
	}

	/** @param {string} message */
	send(message) {
		this.#unanswered = message;
		if (!this.#heard) return;
		this.#socket?.send(message);
		this.#expect(ANSWER);
	}

	end() {
		this.#ended = true;
		this.#close();
	}

	#open() {
		this.#close();
		if (this.#ended) return;
		const socket = new WebSocket(this.address());
		this.#socket = socket;
		socket.onclose = () => this.#dropped();
		socket.onmessage = ({ data }) => {
			this.#expect(QUIET);
			if (data === "") return socket.send("");
			this.#failures = 0;
			this.report(false);
			const first = !this.#heard;
			const lost = first ? this.#unanswered : "";
			[this.#heard, this.#unanswered] = [true, ""];
			this.receive(data, first, lost === "");
			if (lost) this.send(lost);
		};
		this.#expect(2 * ANSWER);
	}

	#close() {
		clearTimeout(this.#timer);
		this.#heard = false;
		if (!this.#socket) return;
		this.#socket.onclose = this.#socket.onmessage = null;
		this.#socket.close();
		this.#socket = undefined;
	}

	/** @param {number} within */
	#expect(within) {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(() => this.#dropped(), within);
	}

	#dropped() {
		this.#close();
		if (this.#ended) return;
		this.report(true);
		// A hall's pages must not all come back in the same instant.
		const wait = Math.min(LONGEST_WAIT, 200 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
		this.#timer = setTimeout(() => this.#open(), wait);
	}
}
