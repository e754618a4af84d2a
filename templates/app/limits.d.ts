// The values are in runtime/limits.py, from which each page gets this module.
export const MOST_ANSWER_CHARACTERS: number;
export const MOST_AMOUNT_CHARACTERS: number;
export const MOST_DECIMAL_PLACES: number;
export const MOST_CODE_DIGITS: number;
export const MOST_NAME_CHARACTERS: number;
export const MOST_MESSAGE_CHARACTERS: number;
