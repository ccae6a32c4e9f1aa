#include "rules/base/host.h"

#include "rules/base/work_clock.h"

int64_t host_clock(const Host *host) {
    return host && host->clock ? host->clock(host) : work_clock();
}

bool host_is_cancelled(const Host *host) {
    return host && host->is_cancelled && host->is_cancelled(host);
}
