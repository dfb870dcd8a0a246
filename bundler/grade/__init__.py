"""Running programs and judging them: plain paths and data in, data out."""
