/* Words beside a maze that say which of two symbols is the wall, such as `1 = path, 0 = wall`. */
#pragma once

#include "format/text/sheet.h"

enum glossary { GLOSSARY_NONE, GLOSSARY_FIRST_IS_WALL, GLOSSARY_SECOND_IS_WALL, GLOSSARY_UNCLEAR };

/* The first is the one that would be the wall if nothing were said. */
enum glossary glossary_find(const struct sheet *sheet, const char *first, const char *second);
