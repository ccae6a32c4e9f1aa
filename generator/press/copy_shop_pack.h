/* One file for the copy shop, to print once on both sides: every document, as often as it is
 * needed. */
#ifndef GENERATOR_PRESS_COPY_SHOP_PACK_H
#define GENERATOR_PRESS_COPY_SHOP_PACK_H

#include "generator/resolve/kit.h"

void press_pack(const Kit *kit, Publication *publication, Diagnostics *diagnostics);

#endif
