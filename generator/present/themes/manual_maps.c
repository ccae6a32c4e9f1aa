#include "generator/present/theme.h"

struct MapStyles {
    int none;
};

const MapStyles manual_maps = {0};
