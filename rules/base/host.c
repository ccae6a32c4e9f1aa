#include "rules/base/host.h"

#include <time.h>

int64_t host_clock(const Host *host) {
    if (host && host->clock) {
        return host->clock(host);
    }
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool host_is_cancelled(const Host *host) {
    return host && host->is_cancelled && host->is_cancelled(host);
}
