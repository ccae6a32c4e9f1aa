#include "generator/present/theme.h"

struct OddsStyles {
    int none;
};

const OddsStyles manual_odds = {0};
