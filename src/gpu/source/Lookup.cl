// `b` is the table.

typedef Image Setup;

COMPUTE {
    EACH_CHANNEL (k, channels) values[k] = b[value_at(a, setup, x, y, k)];
}
