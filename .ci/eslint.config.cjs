// The lints for the script of exported pages. `.ci/run` installs what this requires.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [js.configs.recommended, { languageOptions: { globals: globals.browser } }];
