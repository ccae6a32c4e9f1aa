/* With every worth above 0, the columns' shares are the largest sum that no row values above 1.
 * The simplex method finds that in whole numbers, and the rows' shares come as its prices. */
#include "rules/odds/numbers/matrix_game.h"

#include <stdlib.h>

enum {
    CELL_BYTES = 64
};

static size_t number_count(const MatrixGame *game) {
    return (game->rows + 1) * (game->columns + 1) + game->rows + game->columns;
}

bool matrix_game_init(MatrixGame *game, Budget *budget, size_t rows, size_t columns) {
    *game = (MatrixGame){budget, rows, columns};
    if (!budget_has_room(budget, (uint64_t)(rows + 2) * (columns + 2), CELL_BYTES)) {
        return false;
    }
    game->cells = memory_alloc(number_count(game), sizeof *game->cells);
    game->shares = matrix_game_cell(game, rows + 1, 0);
    for (size_t i = 0; i < number_count(game); i++) {
        mpz_init(&game->cells[i]);
    }
    return true;
}

void matrix_game_free(MatrixGame *game) {
    for (size_t i = 0; i < number_count(game); i++) {
        mpz_clear(&game->cells[i]);
    }
    free(game->cells);
}

/* The first row whose worst cell is best; or the first such column. Returns that cell. */
static mpz_srcptr find_safest(const MatrixGame *game, bool of_rows, size_t *safest) {
    const int better = of_rows ? 1 : -1;
    mpz_srcptr best = matrix_game_cell(game, 0, 0);
    for (size_t i = 0; i < (of_rows ? game->rows : game->columns); i++) {
        mpz_srcptr worst = matrix_game_cell(game, of_rows ? i : 0, of_rows ? 0 : i);
        for (size_t j = 1; j < (of_rows ? game->columns : game->rows); j++) {
            mpz_srcptr cell = matrix_game_cell(game, of_rows ? i : j, of_rows ? j : i);
            worst = better * mpz_cmp(cell, worst) < 0 ? cell : worst;
        }
        if (i == 0 || better * mpz_cmp(worst, best) > 0) {
            best = worst;
            *safest = i;
        }
    }
    return best;
}

typedef struct {
    const MatrixGame *game;
    size_t *labels; /* whose share each row, then each column, of the table now stands for */
    mpz_t bottom;   /* of every cell */
    mpz_t a, b;
} Simplex;

/* Makes the worths the least whole numbers from 1 up that play the same. They are not all equal. */
static void set_out(Simplex *simplex) {
    const MatrixGame *game = simplex->game;
    mpz_ptr least = simplex->a;
    mpz_ptr common = simplex->b;
    mpz_set(least, game->cells);
    for (int pass = 0; pass < 3; pass++) {
        for (size_t i = 0; i < game->rows * game->columns; i++) {
            mpz_ptr cell = matrix_game_cell(game, i / game->columns, i % game->columns);
            if (pass == 0 && mpz_cmp(cell, least) < 0) {
                mpz_set(least, cell);
            } else if (pass == 1) {
                mpz_sub(cell, cell, least);
                mpz_gcd(common, common, cell);
            } else if (pass == 2) {
                mpz_divexact(cell, cell, common);
                mpz_add_ui(cell, cell, 1);
            }
        }
    }
    for (size_t i = 0; i < game->rows + game->columns; i++) {
        simplex->labels[i] = i;
        if (i < game->rows) {
            mpz_set_si(matrix_game_cell(game, i, game->columns), 1);
        } else {
            mpz_set_si(matrix_game_cell(game, game->rows, i - game->rows), -1);
        }
    }
}

/* The column that gains most; or, after a step that gained nothing, the one with the least label,
 * so that steps cannot go round. The count of columns if none gains. */
static size_t find_column(const Simplex *simplex, bool stalled) {
    const MatrixGame *game = simplex->game;
    const size_t *labels = &simplex->labels[game->rows];
    mpz_srcptr losses = matrix_game_cell(game, game->rows, 0);
    size_t best = game->columns;
    for (size_t i = 0; i < game->columns; i++) {
        if (mpz_sgn(&losses[i]) < 0 &&
            (best == game->columns ||
             (stalled ? labels[i] < labels[best] : mpz_cmp(&losses[i], &losses[best]) < 0))) {
            best = i;
        }
    }
    return best;
}

/* The row that first stops that column from growing. There is one, since all worths are above 0. */
static size_t find_row(Simplex *simplex, size_t column) {
    const MatrixGame *game = simplex->game;
    size_t best = game->rows;
    for (size_t i = 0; i < game->rows; i++) {
        if (mpz_sgn(matrix_game_cell(game, i, column)) <= 0) {
            continue;
        }
        int order = -1;
        if (best < game->rows) {
            mpz_mul(simplex->a, matrix_game_cell(game, i, game->columns),
                    matrix_game_cell(game, best, column));
            mpz_mul(simplex->b, matrix_game_cell(game, best, game->columns),
                    matrix_game_cell(game, i, column));
            order = mpz_cmp(simplex->a, simplex->b);
        }
        if (order < 0 || (order == 0 && simplex->labels[i] < simplex->labels[best])) {
            best = i;
        }
    }
    return best;
}

static bool exchange(Simplex *simplex, size_t row, size_t column) {
    const MatrixGame *game = simplex->game;
    mpz_ptr pivot = matrix_game_cell(game, row, column);
    const uint64_t words = whole_words(pivot);
    for (size_t i = 0; i <= game->rows; i++) {
        mpz_ptr factor = matrix_game_cell(game, i, column);
        for (size_t j = 0; i != row && j <= game->columns; j++) {
            mpz_ptr cell = matrix_game_cell(game, i, j);
            if (j != column) {
                mpz_mul(cell, cell, pivot);
                mpz_submul(cell, factor, matrix_game_cell(game, row, j));
                mpz_divexact(cell, cell, simplex->bottom);
            }
        }
        if (i != row) {
            mpz_neg(factor, factor);
        }
        if (!budget_spend(game->budget, game->columns * (WORK_STEP + 3 * words * words))) {
            return false;
        }
    }
    mpz_swap(pivot, simplex->bottom);
    const size_t label = simplex->labels[row];
    simplex->labels[row] = simplex->labels[game->rows + column];
    simplex->labels[game->rows + column] = label;
    return budget_has_room(game->budget, number_count(game), CELL_BYTES + words * WORD_BYTES);
}

static void read_shares(const Simplex *simplex) {
    const MatrixGame *game = simplex->game;
    for (size_t i = 0; i < game->rows + game->columns; i++) {
        const size_t label = simplex->labels[i];
        if (i < game->rows && label >= game->rows) {
            mpz_set(&game->shares[label], matrix_game_cell(game, i, game->columns));
        } else if (i >= game->rows && label < game->rows) {
            mpz_set(&game->shares[label], matrix_game_cell(game, game->rows, i - game->rows));
        }
    }
}

bool matrix_game_solve(MatrixGame *game) {
    size_t row = 0;
    size_t column = 0;
    if (mpz_cmp(find_safest(game, true, &row), find_safest(game, false, &column)) == 0) {
        mpz_set_ui(&game->shares[row], 1);
        mpz_set_ui(&game->shares[game->rows + column], 1);
        return true;
    }
    Simplex simplex = {game, memory_alloc(game->rows + game->columns, sizeof(size_t))};
    mpz_inits(simplex.a, simplex.b, NULL);
    mpz_init_set_ui(simplex.bottom, 1);
    set_out(&simplex);
    bool going = true;
    for (column = find_column(&simplex, false); going && column < game->columns;) {
        row = find_row(&simplex, column);
        going = exchange(&simplex, row, column);
        column = find_column(&simplex, mpz_sgn(matrix_game_cell(game, row, game->columns)) == 0);
    }
    read_shares(&simplex);
    mpz_clears(simplex.a, simplex.b, simplex.bottom, NULL);
    free(simplex.labels);
    return going;
}
