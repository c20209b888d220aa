#pragma once

typedef enum { LANG_EN, LANG_ZH, LANG_COUNT } language;
