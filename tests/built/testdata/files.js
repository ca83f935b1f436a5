const assert = require("node:assert");
const fs = require("node:fs");

/** Returns the paths of the files with an ending, and fails unless both folders have the same ones. */
exports.sharedFiles = function (wantFolder, gotFolder, ending) {
    const list = (folder) => fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending)).sort();
    const names = list(wantFolder);
    assert.notEqual(names.length, 0, `${wantFolder} has no ${ending} file`);
    assert.deepEqual(list(gotFolder), names);
    return names;
};
