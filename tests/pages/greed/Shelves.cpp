class Shelves {
public:
    vector<string> fitting(vector<string> labels, int width) {
        return {};
    }
};
