#include "generator/compose/words.h"

const Phrase words_pieces[] = {
    {"card_points", "{1} pts", "{1} Pkt.", "{1} pts"},
    {"card_model", "Model", "Modell", "Figurine"},
    {"card_weapon", "Weapon", "Waffe", "Arme"},
    {"card_continued", "Continued", "Fortsetzung", "Suite"},
    {"card_not_in_deck", "Continued: not part of the deck", "Fortsetzung: nicht einmischen",
     "Suite : hors du paquet"},
    {"card_part", "Part {1}", "Teil {1}", "Partie {1}"},
    {"each_box", "{1} to a box", "{1} je Kästchen", "{1} par case"},
    {"third_lost", "⅓ lost at {1}", "⅓ verloren bei {1}", "⅓ perdu à {1}"},
    {"under_half", "under ½ at {1} lost", "unter ½ bei {1} Verlusten", "moins de ½ à {1} pertes"},
    {"under_quarter", "under ¼ at {1}", "unter ¼ bei {1}", "moins de ¼ à {1}"},

    {"a_counter", "Marker", "Marker", "Marqueur"},
    {"a_track", "Track", "Leiste", "Piste"},
    {"a_ruler", "Ruler", "Lineal", "Règle"},
    {"a_arc", "Arc", "Winkel", "Arc"},
    {"a_rings", "Template", "Schablone", "Gabarit"},
    {"a_piece", "Piece", "Teil", "Élément"},
    {"packed_deck", "{1}, {2} cards", "{1}, {2} Karten", "{1}, {2} cartes"},
    {"packed_piece", "{1}: {2}", "{1}: {2}", "{1} : {2}"},
    {"tile_part", "part {1} of {2}. Glue each on the grey tab of the one before.",
     "Teil {1} von {2}. Jedes auf die graue Lasche des vorigen kleben.",
     "partie {1} sur {2}. Collez chacune sur la languette grise de la précédente."},
    {"tile_place", "row {1}, column {2}. Glue on the grey tabs so that the diamonds meet.",
     "Zeile {1}, Spalte {2}. So auf die grauen Laschen kleben, dass die Rauten passen.",
     "ligne {1}, colonne {2}. Collez sur les languettes grises en alignant les losanges."},

    {"calibration", "Lining up the backs", "Rückseiten ausrichten", "Aligner les dos"},
    {"calibration_front",
     "Print this leaf on both sides, at actual size, just as you print the cards. Then turn it "
     "over.",
     "Dieses Blatt wie die Karten beidseitig und in Originalgröße drucken. Dann umdrehen.",
     "Imprimez cette feuille recto verso, en taille réelle, comme les cartes. Puis retournez-la."},
    {"calibration_back",
     "Hold the leaf to the light. Read where the cross on the other side cuts each scale, in "
     "millimetres. Those two figures are the offset, right and then down.",
     "Das Blatt gegen das Licht halten und in Millimetern ablesen, wo das Kreuz der anderen Seite "
     "jede Skala schneidet. Die beiden Werte sind der Versatz (offset): rechts, dann unten.",
     "Tenez la feuille à la lumière et lisez, en millimètres, où la croix de l’autre face coupe "
     "chaque échelle. Ces deux valeurs sont le décalage (offset) : à droite, puis en bas."},
    {"calibration_right", "Right", "Rechts", "Droite"},
    {"calibration_down", "Down", "Unten", "Bas"},
    {0}};
