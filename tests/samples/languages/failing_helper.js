exports.fail = () => {
  throw new RangeError("from the helper"); // helper
};
