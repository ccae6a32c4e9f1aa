/* A game's rules as one reader has them, with the words of that reader's sheets. */
#ifndef GENERATOR_CLI_EDITOR_ODDS_READER_H
#define GENERATOR_CLI_EDITOR_ODDS_READER_H

#include "generator/cli/command.h"
#include "generator/resolve/resolver.h"
#include "rules/model/rule.h"

/* A scenario; or a book, and then each of its scenarios. */
typedef LIST(Resolver *) GameParts;

/* For the reader that --as names, who in a part without that role is any player. A NULL `path` is
 * a game with nothing in it. There are no parts if the file has an error, and only then are its
 * messages reported. What the resolvers go on to say is dropped. */
GameParts game_parts_read(Invocation *invocation, const char *path);

/* Its folder's name, for a scenario of a book; otherwise "". */
NEVER_NULL const char *game_part_name(const Resolver *part);

/* Whether the reader's own sheets could print its odds. */
bool reader_may_ask(Resolver *resolver, const Rule *rule);

/* The words alone, as a JSON string. */
void json_add_inlines(Buffer *out, Inlines text);

#endif
