/** A move that cannot be made. It names a phrase, and costs no time. */
export class Refusal extends Error {
  /** @param {string} phrase @param {Record<string, string | number>} values */
  constructor(phrase, values = {}) {
    super(phrase);
    this.phrase = phrase;
    this.values = values;
  }
}
