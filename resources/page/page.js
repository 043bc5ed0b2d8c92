// @ts-check
// Plays what Triptych's painters drew. It knows no puzzle. ui/export/page/shape_recorder.h explains the tables.
"use strict";

/**
 * @typedef {{headline: string, detail: string, sentence: string, readouts: [string, string][],
 *            lit?: string, variables?: [string, string, boolean][]}} Words
 * @typedef {{step: string, words: Words[], layers: number[], motion: number[][]}} Frame
 *     `words` has an entry for each board, and `layers` two for each picture. `motion` leads up to the frame.
 * @typedef {{shapes: (string | [string, number])[], styles: Record<string, any>[], marks: number[][],
 *            layers: number[][], width: number, heights: number[][], frames: Frame[],
 *            isQuestion: boolean, speed: number}} Recording
 *     `heights` has, for each board, those of its pictures. `speed` is 0 where the teacher chose none.
 */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** Null for a scene of words or code. @type {(Recording | null)[]} */
const recordings = JSON.parse(byId("recordings").textContent);
const sections = [...document.querySelectorAll("section")];
/** @type {Set<number>} */
const revealedScenes = new Set();
const motionFrameMilliseconds = 45;

let scene = 0;
let frame = 0;
let playTimer = 0;
let motionTimer = 0;

/** @type {(tag: string, attributes: Record<string, string | number>) => SVGElement} */
function svgElement(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) {
        element.setAttribute(name, String(value));
    }
    return element;
}

/** @type {(tag: string, className: string, text?: string) => HTMLElement} */
function htmlElement(tag, className, text = "") {
    return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @type {(id: string, gradient: any[]) => SVGElement} */
function gradientElement(id, [x1, y1, x2, y2, ...stops]) {
    const gradient = svgElement("linearGradient", { id, x1, y1, x2, y2, gradientUnits: "userSpaceOnUse" });
    for (let at = 0; at < stops.length; at += 2) {
        gradient.append(svgElement("stop", { offset: stops[at], "stop-color": stops[at + 1] }));
    }
    return gradient;
}

/** @type {(recording: Recording, mark: number[]) => SVGElement[]} */
function elementsOfMark(recording, [shapeIndex, styleIndex, x, y, a = 1, b = 0, c = 0, d = 1]) {
    const shape = recording.shapes[shapeIndex];
    const { gradient, ...style } = recording.styles[styleIndex];
    style.transform = `matrix(${[a, b, c, d, x, y]})`;
    if (typeof shape !== "string") {
        // The reader's font may be wider than the one that the picture was laid out in.
        const [words, width] = shape;
        const fit = words.length > 2 ? { textLength: width, lengthAdjust: "spacingAndGlyphs" } : {};
        const text = svgElement("text", Object.assign(style, fit, { x: width / 2, "text-anchor": "middle" }));
        text.textContent = words;
        return [text];
    }
    const id = `gradient-${scene}-${styleIndex}`;
    const path = svgElement("path", { ...style, d: shape, fill: gradient ? `url(#${id})` : style.fill });
    return gradient ? [gradientElement(id, gradient), path] : [path];
}

/** @type {(recording: Recording, layers: number[]) => void} */
function drawLayers(recording, layers) {
    sections[scene].querySelectorAll("svg > g").forEach((group, index) => {
        if (group.getAttribute("data-layer") === String(layers[index])) {
            return;
        }
        const runs = recording.layers[layers[index]];
        const content = document.createDocumentFragment();
        for (let at = 0; at < runs.length; at += 2) {
            for (const mark of recording.marks.slice(runs[at], runs[at] + runs[at + 1])) {
                content.append(...elementsOfMark(recording, mark));
            }
        }
        group.textContent = "";
        group.append(content);
        group.setAttribute("data-layer", String(layers[index]));
    });
}

/** @type {(recording: Recording, heights: number[]) => HTMLElement} */
function boardElement(recording, heights) {
    const pictures = htmlElement("div", "pictures");
    for (const height of heights) {
        const picture = svgElement("svg", { viewBox: `0 0 ${recording.width} ${height}`, role: "img" });
        picture.append(svgElement("g", {}), svgElement("g", {}));
        pictures.append(picture);
    }
    const board = htmlElement("div", "board");
    board.append(htmlElement("p", "headline"), htmlElement("p", "detail"), pictures, htmlElement("p", "readouts"));
    return board;
}

/** @type {(words: Words) => void} */
function showCode({ lit = "", variables = [] }) {
    for (const line of sections[scene].querySelectorAll("pre span")) {
        const isLit = lit !== "" && String(line.getAttribute("data-markers")).split(" ").includes(lit);
        if (line.classList.toggle("lit", isLit) && line instanceof HTMLElement && line.parentElement) {
            const { scrollTop, clientHeight } = line.parentElement;
            if (line.offsetTop < scrollTop || line.offsetTop + line.offsetHeight > scrollTop + clientHeight) {
                line.parentElement.scrollTop = line.offsetTop - clientHeight / 2;
            }
        }
    }
    const list = sections[scene].querySelector("dl");
    if (list) {
        list.textContent = "";
        for (const [name, value, changed] of variables) {
            list.append(htmlElement("dt", "", name), htmlElement("dd", changed ? "changed" : "", value));
        }
    }
}

/** @type {(allWords: Words[]) => void} */
function showWords(allWords) {
    sections[scene].querySelectorAll(".board").forEach((board, index) => {
        const words = allWords[index];
        const [headline, detail, , readouts] = board.children;
        headline.textContent = words.headline;
        detail.textContent = words.detail;
        readouts.textContent = words.readouts.map(([label, value]) => `${label}: ${value}`).join(" · ");
        board.querySelectorAll("svg").forEach((picture) => picture.setAttribute("aria-label", words.sentence));
    });
    byId("sentence").textContent = allWords[0].sentence;
    showCode(allWords[0]);
}

/** @type {() => boolean} */
function hidesAnswer() {
    return Boolean(recordings[scene]?.isQuestion) && !revealedScenes.has(scene);
}

/** The last frame that the reader may go to. @type {() => number} */
function lastFrame() {
    return hidesAnswer() ? 0 : (recordings[scene]?.frames.length ?? 1) - 1;
}

/** @type {() => void} */
function showControls() {
    const frames = recordings[scene]?.frames ?? [];
    byId("sentence").hidden = frames.length === 0;
    byId("track").style.visibility = lastFrame() > 0 ? "visible" : "hidden";
    Object.assign(byId("steps"), { max: lastFrame(), value: frame });
    byId("count").textContent = lastFrame() > 0 ? `${frames[frame].step} / ${frames[lastFrame()].step}` : "";
    byId("reveal").hidden = !hidesAnswer();
    byId("play").hidden = hidesAnswer();
    byId("play").disabled = lastFrame() === 0;
    byId("play").textContent = byId("play").dataset[playTimer ? "pause" : "play"];
    byId("next").classList.toggle("primary", !hidesAnswer());
    byId("previousScene").disabled = scene === 0;
    byId("nextScene").disabled = scene === sections.length - 1;
    byId("back").disabled = scene === 0 && frame === 0;
    byId("next").disabled = scene === sections.length - 1 && frame === lastFrame();
}

/** @type {(wanted: number, animated?: boolean) => void} */
function showFrame(wanted, animated = false) {
    clearTimeout(motionTimer);
    frame = Math.max(0, Math.min(wanted, lastFrame()));
    const recording = recordings[scene];
    if (recording) {
        const { words, layers, motion } = recording.frames[frame];
        const moves = animated && !matchMedia("(prefers-reduced-motion: reduce)").matches;
        const pictures = moves ? [...motion, layers] : [layers];
        /** @type {(index: number) => void} */
        const draw = (index) => {
            drawLayers(recording, pictures[index]);
            if (index + 1 < pictures.length) {
                motionTimer = setTimeout(() => draw(index + 1), motionFrameMilliseconds);
            }
        };
        draw(0);
        showWords(words);
    }
    showControls();
}

/** @type {() => void} */
function pause() {
    clearInterval(playTimer);
    playTimer = 0;
    showControls();
}

/** @type {() => void} */
function playOrPause() {
    if (playTimer || lastFrame() === 0) {
        pause();
        return;
    }
    const speed = Math.min(recordings[scene]?.speed || Math.max(1.2, lastFrame() / 45), 20);
    playTimer = setInterval(() => {
        showFrame(frame + 1, speed < 3);
        if (frame === lastFrame()) {
            pause();
        }
    }, 1000 / speed);
    showFrame(frame === lastFrame() ? 0 : frame + 1, speed < 3 && frame < lastFrame());
}

/** @type {(wanted: number, atItsEnd?: boolean) => void} */
function showScene(wanted, atItsEnd = false) {
    if (!(wanted in sections)) {
        return;
    }
    pause();
    scene = wanted;
    sections.forEach((section, index) => (section.hidden = index !== scene));
    byId("scenes").selectedIndex = scene;
    const recording = recordings[scene];
    const boards = sections[scene].querySelector(".boards");
    if (recording && boards?.children.length === 0) {
        boards.append(...recording.heights.map((heights) => boardElement(recording, heights)));
    }
    showFrame(atItsEnd ? lastFrame() : 0);
    document.querySelector("main")?.scrollTo(0, 0);
}

/** Through the scene's steps, and then to the next scene. @type {(direction: 1 | -1) => void} */
function go(direction) {
    pause();
    if (frame + direction < 0 || frame + direction > lastFrame()) {
        showScene(scene + direction, direction < 0);
    } else {
        showFrame(frame + direction, direction > 0);
    }
}

/** @type {(wanted: number) => void} */
function seek(wanted) {
    pause();
    showFrame(wanted);
}

/** @type {() => void} */
function reveal() {
    if (hidesAnswer()) {
        revealedScenes.add(scene);
        showFrame(1, true);
    }
}

/** @type {(language: string) => void} */
function showCodeIn(language) {
    for (const listing of document.querySelectorAll(".code pre")) {
        listing.toggleAttribute("hidden", !["", language].includes(String(listing.getAttribute("data-language"))));
    }
    for (const choice of document.querySelectorAll("section select")) {
        Object.assign(choice, { value: language, onchange: () => showCodeIn(Reflect.get(choice, "value")) });
    }
    showFrame(frame);
}

/** @type {Record<string, () => void>} */
const keyCommands = {
    ArrowRight: () => go(1),
    ArrowLeft: () => go(-1),
    PageDown: () => showScene(scene + 1),
    PageUp: () => showScene(scene - 1),
    Home: () => seek(0),
    End: () => seek(lastFrame()),
    " ": playOrPause,
    r: reveal,
};

document.onkeydown = (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const isTargetsOwn = target.matches(event.key === " " ? "button, select" : "input, pre");
    if (event.key in keyCommands && !isTargetsOwn && !event.ctrlKey && !event.altKey && !event.metaKey) {
        event.preventDefault();
        keyCommands[event.key]();
    }
};

/** Where a finger came down, for as long as its move may be a swipe. @type {{x: number, y: number} | null} */
let swipeStart = null;
const view = document.querySelector("main");
view?.addEventListener("touchstart", ({ touches, target }) => {
    // A zoomed page and a listing scroll sideways instead.
    const scrolls = (window.visualViewport?.scale ?? 1) > 1.05 || (target instanceof Element && target.closest(".code"));
    swipeStart = touches.length === 1 && !scrolls ? { x: touches[0].clientX, y: touches[0].clientY } : null;
});
view?.addEventListener("touchmove", (event) => {
    if (swipeStart) {
        const across = Math.abs(event.touches[0].clientX - swipeStart.x);
        const down = Math.abs(event.touches[0].clientY - swipeStart.y);
        if (!event.cancelable || down > Math.max(across, 5)) {
            swipeStart = null;
        } else if (across > 5) {
            // Otherwise Chromium starts a fling that moves nothing, and takes the next tap as stopping it.
            event.preventDefault();
        }
    }
});
view?.addEventListener("touchend", ({ changedTouches }) => {
    const across = swipeStart ? changedTouches[0].clientX - swipeStart.x : 0;
    if (Math.abs(across) > 50) {
        go(across < 0 ? 1 : -1);
    }
});

byId("back").onclick = () => go(-1);
byId("next").onclick = () => go(1);
byId("play").onclick = playOrPause;
byId("reveal").onclick = reveal;
byId("previousScene").onclick = () => showScene(scene - 1);
byId("nextScene").onclick = () => showScene(scene + 1);
byId("scenes").onchange = () => showScene(byId("scenes").selectedIndex);
byId("steps").oninput = () => seek(Number(byId("steps").value));
document.querySelector("header")?.toggleAttribute("hidden", sections.length === 1);
document.querySelector("footer")?.removeAttribute("hidden");
showScene(0);
showCodeIn(document.body.dataset.code ?? "");
