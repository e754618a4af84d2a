// The shapes of a pack's JSON (docs/pack.md), and of what publishing/app.py adds to it.

/**
 * @typedef {"turned" | "discarded" | "done" | "painted" | "joined" | "win" | "loss"} Kind
 * @typedef {{kind: Kind, about: number, holds: boolean}} Condition
 * @typedef {{kind: Kind, about: number, after: number[]}} Effect
 * @typedef {{card: number, across: number | null, hint: string, delay: number | null}} Spot
 * @typedef {{kind: string, rows: number, columns: number, labels: string[], dials: string[][], signs: boolean,
 *   names: string[], unit: string, thousands: string, art: string, alt: string, places: number[][], order: boolean,
 *   boxes: import("#app/answers/marking.js").Box[], letters: string, near: boolean, setup: Record<string, any>, table: Table | null,
 *   gauges: Gauge[], texts: string[]}} Widget
 * @typedef {{presses: string[], states: number[][], after: number[][], left: number[], notes: number[][],
 *   closed: number[][]}} Table
 * @typedef {{title: string, size: number, looks: {value: string, label: string, picture: string, at: number[] | null}[]}} Gauge
 * @typedef {{number: number, text: string, label: string, answer: string}} Asked
 * @typedef {{answers: string[], says: string, sound: string, seconds: number, when: Condition[],
 *   ending: number | null}} Reply
 * @typedef {{name: string, title: string, widget: Widget | null, solutions: number[], replies: Reply[],
 *   hints: string[]}} Puzzle
 * @typedef {Puzzle & {type: string, number: number | string | null, keypad: number | null, text: string, art: string,
 *   landscape: boolean, shows: Spot[], hides: Spot[], effects: Effect[], presses: number, paint: string,
 *   team: string, look: Look, pieces: {spoken: string, step: number}[]}} Card
 * @typedef {{name: string, colour: string, value: number, card: number | null, step: number | null,
 *   spot: Spot | null, hidden: boolean}} Modifier
 * @typedef {{name: string, colour: string, number: number, card: number | null, when: Condition[]}} Value
 * @typedef {{kind: string, names: string[], card: number | null, when: Condition[], reveals: number[],
 *   effects: Effect[], recalls: number[], backs: number[], enforced: Condition[], answers: string[], within: string, written: string,
 *   says: string, sound: string, seconds: number, clock: number | null, at: number, since: number[],
 *   asked: Asked[], costs: CounterAmount[], earns: CounterAmount[]}} Step
 * @typedef {{counter: number, amount: number}} CounterAmount
 * @typedef {{name: string, title: string, text: string, art: string, sound: string, stars: number,
 *   alt: string, loses: boolean}} Ending
 * @typedef {{alt: string, back_alt: string}} Look
 * @typedef {{title: string, author: string, language: string, players: string, age: string,
 *   difficulty: number | null, music: string, cover_alt: string}} Game
 * @typedef {Game & {start: number, cards: Card[], steps: Step[], modifiers: Modifier[], buttons: Puzzle[],
 *   intro: string, seconds: number, penalties: {card: number, code: number, machine: number},
 *   stars: {overtime: number[], hints: number[]}, endings: Ending[],
 *   teams: {name: string, start: number}[], counters: {title: string, start: number}[]}} Adventure
 * @typedef {{name: string, number: number, title: string, tags: string[], look: Look}} Picture
 * @typedef {{explore: number, remove: number[], offer: number, bonus: number, seconds: number, pause: number}} Schedule
 * @typedef {Game & {cards: Picture[], rules: Schedule}} ClueDeck
 * @typedef {{game: Adventure | ClueDeck, faces: Record<string, string>, backs: Record<string, string>, rules: string,
 *   solution: {title: string, items: string[]}[]}} Edition
 * @typedef {{slug: string, kind: string, fingerprint: string, rules: string, cover: string, editions: Edition[],
 *   sounds: Record<string, string>, pictures: Record<string, string>, skin: Record<string, string>,
 *   credits: string[], occasion?: string}} Pack
 * @typedef {{svg: string, width: number, depth: number}} Formula
 * @typedef {{text: string, style: string, inline: {kind: string, formula: Formula | null, art: string, type: string} | null}} Run
 * @typedef {{runs: Run[], gap: boolean, marker: string} | {rows: Run[][][], aligns: string[]}} Block
 * @typedef {{definitions: string, images: string[]}} Shared
 * @typedef {{packs: Pack[], shared: Shared, phrases: Record<string, Record<string, string>>,
 *   texts: [string, Block[]][], site: boolean, lesson: string, trial: Move[] | null}} Bundle
 * @typedef {{kind: string, target?: string, answer?: string, at?: number, result?: string, match?: number | null,
 *   id?: string, missed?: string[], wrong?: number[], table?: number}} Move
 */
export {};
