// Emscripten links these into program.js, for page_calls.h.
mergeInto(LibraryManager.library, {
  page_progress: function (doing, done, steps) {
    Module['onProgress'](UTF8ToString(doing), done, steps);
  },
  page_milliseconds: function () {
    return performance.now();
  },
});
