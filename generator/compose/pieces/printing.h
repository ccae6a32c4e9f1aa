/* The pages of pieces, and what they carry besides. */
#ifndef GENERATOR_COMPOSE_PIECES_PRINTING_H
#define GENERATOR_COMPOSE_PIECES_PRINTING_H

#include "generator/compose/pieces/deal.h"

/* Gives the sheet the running foot, with a scale bar. */
void sheet_sign(CuttingSheet *sheet, Workshop *workshop);

/* Two pages, from which to read how far a printer's second side is off. */
void calibration_print(Workshop *workshop, const CuttingSheet *sheet, Publication *publication);

void force_cards_print(Workshop *workshop, const CardRequest *request, Publication *publication);
void decks_print(Workshop *workshop, const CardRequest *request, Publication *publication);

/* With tracks and templates. */
void counters_print(Workshop *workshop, Publication *publication);

#endif
