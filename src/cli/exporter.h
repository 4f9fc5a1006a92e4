/* Pictures and worksheets are drawn by a module that is loaded only when one is asked for. */
#pragma once

#include "export/exporter.h"

/* Loads the module that draws pictures and worksheets, or says what to install. */
const struct exporter *exporter_load(struct error *error);
