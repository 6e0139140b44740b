// What packaging/web/site.js knows of a build. It writes this file anew.

/** The folder that holds this version's code. @type {string} */
export const VERSION = "";
/** The bytes of each file in that folder. @type {Record<string, number>} */
export const SIZES = {};
/** The page's messages in each language. @type {Record<string, Record<string, string>>} */
export const MESSAGES = {};
/** The file of each language that needs a font of its own. @type {Record<string, string>} */
export const FONTS = {};
