/* The clock for work that has no host, or whose host has none. */
#ifndef RULES_BASE_WORK_CLOCK_H
#define RULES_BASE_WORK_CLOCK_H

#include <stdint.h>

/* This thread's processor time, in milliseconds from any start. The web editor has
 * generator/web/wasm/web_work_clock.c in its place. */
int64_t work_clock(void);

#endif
