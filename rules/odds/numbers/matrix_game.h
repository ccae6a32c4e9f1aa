/* Best play where two players choose at once: one a row, and one a column, of a table of worths. */
#ifndef RULES_ODDS_NUMBERS_MATRIX_GAME_H
#define RULES_ODDS_NUMBERS_MATRIX_GAME_H

#include "rules/odds/solver/budget.h"

typedef struct {
    Budget *budget;
    size_t rows, columns;
    mpz_ptr cells;  /* row by row, with one more row and column to work in */
    mpz_ptr shares; /* of the rows, then of the columns; each player's add up to the same */
} MatrixGame;

/* The worths start as 0. False, with nothing to free, once the budget is spent. */
bool matrix_game_init(MatrixGame *game, Budget *budget, size_t rows, size_t columns);
void matrix_game_free(MatrixGame *game);

static inline mpz_ptr matrix_game_cell(const MatrixGame *game, size_t row, size_t column) {
    return &game->cells[row * (game->columns + 1) + column];
}

/* Finds shares from which neither gains by straying, where the rows seek the highest worth and the
 * columns the lowest. If no mixture is needed, each takes the first that is safest. The shares do
 * not depend on the scale of the worths, which are lost. False once the budget is spent. */
bool matrix_game_solve(MatrixGame *game);

#endif
