exports.handler = async () => 0;
