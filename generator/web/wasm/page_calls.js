// Emscripten links these into program.js, for page_calls.h.
mergeInto(LibraryManager.library, {
  page_progress: function (doing, done, steps) {
    Module['onProgress'](UTF8ToString(doing), done, steps);
  },
  page_milliseconds: function () {
    return performance.now();
  },
  page_decode: function (bytes, length, encoding, utf8, room) {
    var name = UTF8ToString(encoding);
    var labels = { cp932: 'shift_jis', cp936: 'gbk', cp949: 'euc-kr', cp950: 'big5' };
    try {
      var decoder = new TextDecoder(labels[name] || name, { fatal: true });
      var text = decoder.decode(HEAPU8.subarray(bytes, bytes + length));
      return new TextEncoder().encodeInto(text, HEAPU8.subarray(utf8, utf8 + room)).written;
    } catch (error) {
      return -1;
    }
  },
});
