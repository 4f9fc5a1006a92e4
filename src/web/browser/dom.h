/* Short ways to describe the page's elements. assets/web/page.css gives the classes their looks. */
#pragma once

#include "view/palette.h"
#include "web/browser/host.h"

/* Whatever could disguise the text around it is replaced. */
void dom_text(const char *text);

/* An element that holds only this text. There is none if the text is empty or nullptr. */
void dom_leaf(const char *tag, const char *classes, const char *text);

[[gnu::format(printf, 2, 3)]] void dom_set(const char *attribute, const char *format, ...);
void dom_set_flag(const char *attribute, bool is_true);

/* Gives the open element the colours of a role: --paper, and --on-paper for ink on that. */
void dom_set_role(enum role role);

/* Opens a button that calls one of the functions in exports.h. */
void dom_open_button(const char *classes, const char *function, uint32_t argument);
