/* Error messages in Chinese, from assets/translations/zh-errors.txt. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

/* The name of standard input in messages. It is known by its address, so that a file of the same
 * name is not translated. */
extern const char STANDARD_INPUT[];

/* Like vsnprintf, but by the Chinese entry for `format`, if it has one. */
void error_translate(char *text, size_t size, const char *format, va_list arguments);
/* Like strerror. */
void error_translate_errno(char *text, size_t size, int code);
