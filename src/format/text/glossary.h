/* Words beside a matrix that say what its digits mean, such as `1 = path, 0 = wall`. */
#pragma once

#include "format/text/sheet.h"

enum glossary { GLOSSARY_NONE, GLOSSARY_ZERO_IS_WALL, GLOSSARY_ONE_IS_WALL, GLOSSARY_UNCLEAR };

enum glossary glossary_find(const struct sheet *sheet);
