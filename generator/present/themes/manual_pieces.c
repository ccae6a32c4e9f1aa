#include "generator/present/theme.h"

struct PieceStyles {
    int none;
};

const PieceStyles manual_pieces = {0};
