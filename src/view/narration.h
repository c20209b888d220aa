/* Says in words what the step on show decided, and why. */
#pragma once

#include "view/decision.h"

sentence narrate_title(const view *v, const decision *made);
sentence narrate_step(const view *v, const decision *made);

sentence narrate_knowledge(const view *v, const decision *made);
