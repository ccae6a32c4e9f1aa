#include "generator/compose/words.h"

const Phrase words_pieces[] = {{"card_figures", "{1} figures", "{1} Figuren", "{1} figurines"},
                               {"card_figures_one", "{1} figure", "{1} Figur", "{1} figurine"},
                               {0}};
