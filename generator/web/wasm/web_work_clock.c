#include "generator/web/wasm/page_calls.h"
#include "rules/base/work_clock.h"

/* A browser has no clock of processor time, and is slower at large numbers. So this one runs slow,
 * and what the command line solves within its limit is solved here too. */
enum {
    SLOWNESS = 5
};

int64_t work_clock(void) {
    return (int64_t)(page_milliseconds() / SLOWNESS);
}
